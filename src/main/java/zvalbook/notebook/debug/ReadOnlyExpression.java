package zvalbook.notebook.debug;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.operators.Conversion;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.Stmt;
import zvalbook.syntax.parse.Parser;
import zvalbook.syntax.print.Printer;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/**
 * A condition, or a question at a stop. The VM does not run it, since even {@code $a == 1} would intern names, take a
 * frame and perhaps make a possible root. Its tree becomes terms that only read, and all else is refused.
 */
final class ReadOnlyExpression {
    private static final int MAX_LENGTH = 2000;
    private static final String ONLY_READS = " At a stop, an expression may only read.";

    private final String text;
    private final Term term;
    private final String refusal;
    private @Nullable ReadOnlyScope scope;

    /** Gives a borrowed or uncounted value, which may be a reference, or null for what is not set. */
    private interface Term {
        @Nullable
        Value find(ReadOnlyScope scope);
    }

    private ReadOnlyExpression(String text, Term term, String refusal) {
        this.text = text;
        this.term = term;
        this.refusal = refusal;
    }

    static ReadOnlyExpression of(String text) {
        try {
            return new ReadOnlyExpression(text.strip(), required(parse(text)), "");
        } catch (DebugRefusal refused) {
            Term never = scope -> {
                throw refused;
            };
            return new ReadOnlyExpression(text.strip(), never, refused.getMessage());
        }
    }

    String text() {
        return text;
    }

    /** Why it can have no value in any frame, or the empty string. */
    String refusal() {
        return refusal;
    }

    boolean isTrueIn(Frame frame) {
        return Conversion.toBool(
                SelectedFrame.during(frame.vm, frame, () -> valueIn(frame.vm)).deref());
    }

    /** Its borrowed value in the selected frame, which may be a reference. */
    @SuppressWarnings("ReferenceEquality")
    Value valueIn(Vm vm) {
        if (scope == null || scope.vm() != vm) {
            scope = new ReadOnlyScope(vm, new ReadOnlyOperators(vm));
        }
        return term.find(scope);
    }

    private static Expr parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new DebugRefusal("An expression may have at most " + MAX_LENGTH + " characters.");
        }
        try {
            List<Stmt> statements = Parser.parseCell(Bytes.encode(text)).statements();
            Stmt only = statements.size() == 1 ? statements.get(0) : null;
            if (only instanceof Stmt.CellResult result) {
                return result.expr();
            }
            if (only instanceof Stmt.Expression statement) {
                return statement.expr();
            }
            throw new DebugRefusal("That is not one expression." + ONLY_READS);
        } catch (SyntaxError error) {
            throw new DebugRefusal("ParseError: " + Bytes.readable(error.getMessage()));
        }
    }

    /** Where PHP would warn of something undefined, this refuses. */
    private static Term required(Expr expr) {
        Term term = optional(expr);
        return scope -> {
            Value value = term.find(scope);
            if (value == null) {
                throw new DebugRefusal(Bytes.readable(Printer.print(expr)) + " is not set.");
            }
            return value;
        };
    }

    private static Term value(Expr expr) {
        Term term = required(expr);
        return scope -> term.find(scope).deref();
    }

    /** As in isset(), what is not set reads as null. */
    private static Term quiet(Expr expr) {
        Term term = optional(expr);
        return scope -> {
            Value value = term.find(scope);
            return value == null ? Tag.NULL : value.deref();
        };
    }

    private static Term optional(Expr expr) {
        if (expr instanceof Expr.Variable variable && variable.literalName() != null) {
            return scope -> scope.variable(variable.literalName());
        } else if (expr instanceof Expr.ArrayDimFetch fetch && fetch.dim() != null) {
            Term container = quiet(fetch.array());
            Term offset = value(fetch.dim());
            return scope -> scope.element(container.find(scope), offset.find(scope));
        } else if (expr instanceof Expr.PropertyFetch fetch) {
            return property(fetch);
        } else if (expr instanceof Expr.StaticPropertyFetch fetch
                && fetch.classRef() instanceof Name type
                && fetch.name() instanceof Expr.StringLiteral name) {
            return scope -> scope.staticProperty(type.text(), name.value());
        } else if (expr instanceof Expr.ConstFetch fetch) {
            return scope -> scope.constant(fetch.name().text());
        } else if (expr instanceof Expr.ClassConstFetch fetch
                && fetch.classRef() instanceof Name type
                && fetch.name() instanceof Expr.StringLiteral name) {
            return scope -> scope.classConstant(type.text(), name.value());
        }
        Value literal = literal(expr);
        return literal != null ? scope -> literal : computed(expr);
    }

    private static Term property(Expr.PropertyFetch fetch) {
        Term object = quiet(fetch.object());
        Term name = value(fetch.name());
        return scope -> {
            Value holder = object.find(scope);
            return fetch.nullsafe() && holder == Tag.NULL
                    ? Tag.NULL
                    : scope.property(holder, scope.operators().text(name.find(scope)));
        };
    }

    private static @Nullable Value literal(Expr expr) {
        if (expr instanceof Expr.IntLiteral number) {
            return PhpInt.of(number.value());
        } else if (expr instanceof Expr.FloatLiteral number) {
            return PhpFloat.of(number.value());
        } else if (expr instanceof Expr.StringLiteral string) {
            return PhpString.permanent(string.value());
        }
        return expr instanceof Expr.ArrayLiteral array && array.items().isEmpty() ? PhpArray.EMPTY : null;
    }

    private static Term computed(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Unary unary) {
            return unary(unary);
        } else if (expr instanceof Expr.Ternary choice) {
            return ternary(choice);
        } else if (expr instanceof Expr.Isset test) {
            return map(quiet(test.operand()), found -> Tag.of(found != Tag.NULL));
        } else if (expr instanceof Expr.Empty test) {
            return map(quiet(test.operand()), found -> Tag.of(!Conversion.toBool(found)));
        } else if (expr instanceof Expr.Instanceof test && test.classRef() instanceof Name type) {
            Term operand = value(test.operand());
            return scope -> Tag.of(scope.isInstance(operand.find(scope), type.text()));
        } else if (expr instanceof Expr.Interpolation string) {
            List<Term> parts =
                    string.parts().stream().map(ReadOnlyExpression::value).toList();
            return scope -> PhpString.permanent(parts.stream()
                    .map(part -> scope.operators().text(part.find(scope)))
                    .collect(Collectors.joining()));
        } else if (expr instanceof Expr.FuncCall call && call.callee() instanceof Name name) {
            return call(name, call);
        }
        throw changes(expr);
    }

    private static Term binary(Expr.Binary binary) {
        Term left = binary.operator() == BinaryOperator.COALESCE ? quiet(binary.left()) : value(binary.left());
        Term right = value(binary.right());
        return switch (binary.operator()) {
            case BOOLEAN_AND -> scope -> Tag.of(isTrue(left, scope) && isTrue(right, scope));
            case BOOLEAN_OR -> scope -> Tag.of(isTrue(left, scope) || isTrue(right, scope));
            case COALESCE ->
                scope -> {
                    Value found = left.find(scope);
                    return found == Tag.NULL ? right.find(scope) : found;
                };
            case PIPE -> throw changes(binary);
            default -> scope -> scope.operators().apply(binary.operator(), left.find(scope), right.find(scope));
        };
    }

    private static Term unary(Expr.Unary unary) {
        Term operand = value(unary.operand());
        return switch (unary.operator()) {
            case BOOLEAN_NOT -> scope -> Tag.of(!isTrue(operand, scope));
            case PLUS -> scope -> scope.operators().apply(BinaryOperator.MULTIPLY, operand.find(scope), PhpInt.of(1));
            case MINUS -> scope -> scope.operators().apply(BinaryOperator.MULTIPLY, operand.find(scope), PhpInt.of(-1));
            case BITWISE_NOT -> scope -> scope.operators().bitwiseNot(operand.find(scope));
            case SILENCE -> quiet(unary.operand());
            default -> throw changes(unary);
        };
    }

    private static Term ternary(Expr.Ternary choice) {
        Term condition = value(choice.condition());
        Term then = choice.then() == null ? null : value(choice.then());
        Term otherwise = value(choice.otherwise());
        return scope -> {
            Value tested = condition.find(scope);
            if (!Conversion.toBool(tested)) {
                return otherwise.find(scope);
            }
            return then == null ? tested : then.find(scope);
        };
    }

    private static Term call(Name name, Expr.FuncCall call) {
        ReadOnlyFunction function = ReadOnlyFunction.named(name.text())
                .orElseThrow(() -> new DebugRefusal("Calling " + Bytes.readable(name.text()) + "() could change memory."
                        + ONLY_READS + " It can call " + ReadOnlyFunction.list() + "."));
        List<Argument> given = call.arguments().list();
        if (given.size() != function.arity()
                || call.arguments().firstClassCallable()
                || given.stream().anyMatch(argument -> argument.unpack() || argument.name() != null)) {
            throw new DebugRefusal(function.spelling() + " takes exactly " + function.arity() + " plain "
                    + (function.arity() == 1 ? "argument" : "arguments") + " at a stop.");
        }
        List<Term> arguments =
                given.stream().map(argument -> required(argument.value())).toList();
        return scope -> function.call(
                scope.vm(),
                scope.operators(),
                arguments.stream().map(argument -> argument.find(scope)).toList());
    }

    private static Term map(Term term, UnaryOperator<Value> function) {
        return scope -> function.apply(term.find(scope));
    }

    private static boolean isTrue(Term term, ReadOnlyScope scope) {
        return Conversion.toBool(term.find(scope));
    }

    private static DebugRefusal changes(Expr expr) {
        return new DebugRefusal(Bytes.readable(Printer.print(expr)) + " could change memory." + ONLY_READS);
    }
}
