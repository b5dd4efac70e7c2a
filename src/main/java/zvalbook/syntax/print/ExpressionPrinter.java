package zvalbook.syntax.print;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.NameOrExpr;
import zvalbook.syntax.ast.UnaryOperator;
import zvalbook.syntax.lex.Source;

/** The expressions of a {@link Printer}. An operator is put in parentheses when its context has a higher priority. */
final class ExpressionPrinter {
    // Zend's exporter has its own scale, which does not quite follow the grammar.
    private static final int PRINT = 60;
    private static final int YIELD = 70;
    private static final int YIELD_FROM = 85;
    private static final int ASSIGNMENT = 90;
    private static final int TERNARY = 100;
    private static final int PREFIX = 240;
    private static final int ACCESS = 260;

    /** The default of PHP's precision setting. */
    private static final int FLOAT_DIGITS = 14;

    private final Printer out;

    ExpressionPrinter(Printer out) {
        this.out = out;
    }

    void print(NameOrExpr node, int context) {
        boolean parenthesize = context > priority(node);
        out.textIf(parenthesize, "(");
        if (!(literal(node) || access(node) || operator(node) || construct(node))) {
            throw new IllegalArgumentException("Cannot print " + node.getClass());
        }
        out.textIf(parenthesize, ")");
    }

    private static int priority(NameOrExpr node) {
        if (node instanceof Expr.Binary binary) {
            return priority(binary.operator());
        } else if (node instanceof Expr.Unary || node instanceof Expr.Cast) {
            return PREFIX;
        } else if (node instanceof Expr.Assign || node instanceof Expr.AssignRef || node instanceof Expr.AssignOp) {
            return ASSIGNMENT;
        } else if (node instanceof Expr.Ternary) {
            return TERNARY;
        } else if (node instanceof Expr.Print) {
            return PRINT;
        } else if (node instanceof Expr.Yield) {
            return YIELD;
        } else if (node instanceof Expr.ArrowFunction arrow && arrow.parenthesized()) {
            return -1;
        }
        return node instanceof Expr.YieldFrom ? YIELD_FROM : Integer.MAX_VALUE;
    }

    private static int priority(BinaryOperator operator) {
        return switch (operator) {
            case BOOLEAN_XOR -> 40;
            case COALESCE -> 110;
            case BOOLEAN_OR -> 120;
            case BOOLEAN_AND -> 130;
            case BITWISE_OR -> 140;
            case BITWISE_XOR -> 150;
            case BITWISE_AND -> 160;
            case EQUAL, NOT_EQUAL, IDENTICAL, NOT_IDENTICAL -> 170;
            case SMALLER, SMALLER_OR_EQUAL, GREATER, GREATER_OR_EQUAL, SPACESHIP -> 180;
            case PIPE -> 183;
            case CONCAT -> 185;
            case SHIFT_LEFT, SHIFT_RIGHT -> 190;
            case ADD, SUBTRACT -> 200;
            case MULTIPLY, DIVIDE, MODULO -> 210;
            case POWER -> 250;
        };
    }

    private boolean literal(NameOrExpr node) {
        if (node instanceof Name name) {
            out.text(name.spelling());
        } else if (node instanceof Expr.IntLiteral number) {
            out.text(Long.toString(number.value()));
        } else if (node instanceof Expr.FloatLiteral number) {
            out.text(floatText(number.value()));
        } else if (node instanceof Expr.StringLiteral string) {
            quoted(string);
        } else if (node instanceof Expr.Interpolation string) {
            interpolation(string.parts(), '"');
        } else if (node instanceof Expr.ShellExec shell) {
            Expr command = shell.command();
            interpolation(command instanceof Expr.Interpolation string ? string.parts() : List.of(command), '`');
        } else if (node instanceof Expr.MagicConst constant) {
            out.text("__" + constant.kind() + "__");
        } else if (node instanceof Expr.ConstFetch constant) {
            out.expr(constant.name());
        } else if (node instanceof Expr.ArrayLiteral array) {
            out.text("[").join(array.items(), ", ", this::item).text("]");
        } else {
            return false;
        }
        return true;
    }

    private void quoted(Expr.StringLiteral string) {
        if (out.escapesControls && string.value().chars().anyMatch(c -> c < ' ')) {
            interpolation(List.of(string), '"');
        } else {
            out.text("'" + string.value().replace("\\", "\\\\").replace("'", "\\'") + "'");
        }
    }

    private static String floatText(double value) {
        if (Double.isInfinite(value)) {
            return "INF";
        }
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(FLOAT_DIGITS, RoundingMode.HALF_EVEN))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        boolean scientific = exponent < -4 || exponent >= FLOAT_DIGITS;
        String digits = (scientific ? rounded.movePointLeft(exponent) : rounded).toPlainString();
        String withPoint = digits.contains(".") ? digits : digits + ".0";
        return scientific ? withPoint + (exponent < 0 ? "E" : "E+") + exponent : withPoint;
    }

    private void item(Expr.@Nullable ArrayItem item) {
        if (item == null) {
            return;
        }
        if (item.key() != null) {
            print(item.key(), YIELD + 1);
            out.text(" => ");
        }
        out.textIf(item.byRef(), "&").textIf(item.unpack(), "...");
        print(item.value(), item.unpack() ? 0 : YIELD + 1);
    }

    private void interpolation(List<Expr> parts, char quote) {
        out.text(String.valueOf(quote));
        for (int i = 0; i < parts.size(); i++) {
            Expr part = parts.get(i);
            if (part instanceof Expr.StringLiteral text) {
                escaped(text.value(), quote);
                continue;
            }
            boolean runsOn = i + 1 < parts.size()
                    && parts.get(i + 1) instanceof Expr.StringLiteral next
                    && !next.value().isEmpty()
                    && (Source.isLabelPart(next.value().charAt(0))
                            || next.value().startsWith("["));
            boolean bare = !runsOn && part instanceof Expr.Variable variable && variable.literalName() != null;
            out.textIf(!bare, "{").expr(part).textIf(!bare, "}");
        }
        out.text(String.valueOf(quote));
    }

    private void escaped(String text, char quote) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            int named = "\n\r\t\f\013\033".indexOf(c);
            if (named >= 0) {
                out.text("\\" + "nrtfve".charAt(named));
            } else if (c < ' ') {
                out.text("\\0" + c / 8 + c % 8);
            } else {
                out.textIf(c == quote || c == '$' || c == '\\', "\\").text(String.valueOf(c));
            }
        }
    }

    private boolean access(NameOrExpr node) {
        if (node instanceof Expr.Variable variable) {
            out.text("$");
            memberName(variable.name());
        } else if (node instanceof Expr.ArrayDimFetch fetch) {
            print(fetch.array(), ACCESS);
            out.text("[").optional("", fetch.dim()).text("]");
        } else if (node instanceof Expr.PropertyFetch fetch) {
            out.expr(fetch.object()).text(fetch.nullsafe() ? "?->" : "->");
            memberName(fetch.name());
        } else if (node instanceof Expr.MethodCall call) {
            out.expr(call.object()).text(call.nullsafe() ? "?->" : "->");
            memberName(call.name());
            arguments(call.arguments());
        } else if (node instanceof Expr.StaticPropertyFetch fetch) {
            reference(fetch.classRef()).text("::$");
            memberName(fetch.name());
        } else if (node instanceof Expr.StaticCall call) {
            reference(call.classRef()).text("::");
            memberName(call.name());
            arguments(call.arguments());
        } else if (node instanceof Expr.ClassConstFetch fetch) {
            reference(fetch.classRef()).text("::");
            unquoted("", fetch.name());
        } else if (node instanceof Expr.ClassNameFetch fetch) {
            reference(fetch.classRef()).text("::class");
        } else if (node instanceof Expr.FuncCall call) {
            boolean isClosure = call.callee() instanceof Expr.Closure;
            out.textIf(isClosure, "(");
            reference(call.callee()).textIf(isClosure, ")");
            arguments(call.arguments());
        } else if (node instanceof Expr.New creation) {
            out.text("new ");
            reference(creation.classRef());
            arguments(creation.arguments());
        } else {
            return false;
        }
        return true;
    }

    /** A string in the place of a class or function is a fully qualified name. */
    private Printer reference(NameOrExpr node) {
        return unquoted("\\", node);
    }

    private Printer unquoted(String prefix, NameOrExpr node) {
        return node instanceof Expr.StringLiteral name ? out.text(prefix + name.value()) : out.expr(node);
    }

    private void memberName(Expr name) {
        boolean bare =
                name instanceof Expr.Variable || (name instanceof Expr.StringLiteral text && isLabel(text.value()));
        out.textIf(!bare, "{");
        unquoted("", name).textIf(!bare, "}");
    }

    private static boolean isLabel(String text) {
        Source source = new Source(text, true);
        return Source.isLabelStart(source.at(0)) && source.endOfLabel(0) == text.length();
    }

    void arguments(Arguments arguments) {
        out.text("(").textIf(arguments.firstClassCallable(), "...");
        out.join(arguments.list(), ", ", argument -> out.textIf(argument.name() != null, argument.name() + ": ")
                .textIf(argument.unpack(), "...")
                .expr(argument.value()));
        out.text(")");
    }

    private boolean operator(NameOrExpr node) {
        if (node instanceof Expr.Binary binary) {
            binary(binary);
        } else if (node instanceof Expr.Assign assign) {
            assignment(assign.target(), " = ", assign.value());
        } else if (node instanceof Expr.AssignRef assign) {
            assignment(assign.target(), " =& ", assign.source());
        } else if (node instanceof Expr.AssignOp assign) {
            assignment(assign.target(), " " + assign.operator().symbol() + "= ", assign.value());
        } else if (node instanceof Expr.Unary unary) {
            UnaryOperator operator = unary.operator();
            boolean postfix = operator == UnaryOperator.POST_INCREMENT || operator == UnaryOperator.POST_DECREMENT;
            prefixed(postfix ? "" : operator.symbol(), unary.operand(), PREFIX + 1);
            out.textIf(postfix, operator.symbol());
        } else if (node instanceof Expr.Cast cast) {
            prefixed("(" + cast.type().name().toLowerCase(Locale.ROOT) + ")", cast.operand(), PREFIX + 1);
        } else if (node instanceof Expr.VoidCast cast) {
            prefixed("(void)", cast.operand(), PREFIX + 1);
        } else if (node instanceof Expr.Ternary ternary) {
            print(ternary.condition(), TERNARY);
            if (ternary.then() != null) {
                prefixed(" ? ", ternary.then(), TERNARY + 1);
            }
            prefixed(ternary.then() == null ? " ?: " : " : ", ternary.otherwise(), TERNARY + 1);
        } else if (node instanceof Expr.Instanceof test) {
            out.expr(test.operand()).text(" instanceof ");
            reference(test.classRef());
        } else {
            return false;
        }
        return true;
    }

    private void binary(Expr.Binary binary) {
        BinaryOperator operator = binary.operator();
        int priority = priority(operator);
        boolean rightAssociative = operator == BinaryOperator.POWER || operator == BinaryOperator.COALESCE;
        boolean compares = priority == priority(BinaryOperator.EQUAL) || priority == priority(BinaryOperator.SMALLER);
        print(binary.left(), rightAssociative || compares ? priority + 1 : priority);
        prefixed(" " + operator.symbol() + " ", binary.right(), rightAssociative ? priority : priority + 1);
    }

    private void assignment(Expr target, String symbol, Expr value) {
        print(target, ASSIGNMENT + 1);
        prefixed(symbol, value, ASSIGNMENT);
    }

    private void prefixed(String prefix, Expr operand, int context) {
        out.text(prefix);
        print(operand, context);
    }

    private boolean construct(NameOrExpr node) {
        if (node instanceof Expr.Isset isset) {
            out.text("isset(").expr(isset.operand()).text(")");
        } else if (node instanceof Expr.Empty empty) {
            out.text("empty(").expr(empty.operand()).text(")");
        } else if (node instanceof Expr.Include include) {
            String keyword = include.kind().name().toLowerCase(Locale.ROOT);
            out.text(keyword + "(").expr(include.operand()).text(")");
        } else if (node instanceof Expr.Print print) {
            prefixed("print ", print.operand(), PRINT + 1);
        } else if (node instanceof Expr.Throw thrown) {
            out.text("throw ").expr(thrown.operand());
        } else if (node instanceof Expr.YieldFrom delegation) {
            prefixed("yield from ", delegation.operand(), YIELD_FROM + 1);
        } else if (node instanceof Expr.Yield yielded) {
            out.text("yield ");
            if (yielded.key() != null) {
                print(yielded.key(), YIELD);
            }
            if (yielded.value() != null) {
                prefixed(yielded.key() == null ? "" : " => ", yielded.value(), YIELD);
            }
        } else if (node instanceof Expr.Match match) {
            out.text("match (").expr(match.subject()).text(")");
            out.braces(() -> match.arms().forEach(this::matchArm));
        } else if (node instanceof Expr.Closure closure) {
            out.declarations.closure(closure);
        } else if (node instanceof Expr.ArrowFunction arrow) {
            out.declarations.arrowFunction(arrow);
        } else if (node instanceof Expr.NewAnonymous creation) {
            out.declarations.anonymousClass(creation);
        } else {
            return false;
        }
        return true;
    }

    private void matchArm(Expr.MatchArm arm) {
        out.indent().textIf(arm.conditions().isEmpty(), "default").exprs(arm.conditions());
        out.text(" => ").expr(arm.body()).text(",\n");
    }
}
