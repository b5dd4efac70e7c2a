package zvalbook.compiler.decl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.compiler.expr.Part;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.Name;
import zvalbook.syntax.ast.NameOrExpr;

/** The tree of a constant expression as {@code zend_compile_const_expr} leaves it, which is what Reflection prints. */
final class FoldedTree extends Part<Unit> {
    FoldedTree(Unit unit) {
        super(unit);
    }

    /** In a builtin's defaults only the names change, since PHP prints those from the text of its stubs. */
    Expr of(Expr written) {
        Value value = unit.folder.valueOf(written);
        if (value != null) {
            return source.isStub() ? written : literal(value, written.line());
        }
        return withOperands(unit.folder.remainderOf(written));
    }

    private Expr withOperands(Expr expr) {
        int line = expr.line();
        if (expr instanceof Expr.Binary node) {
            return chain(node);
        } else if (expr instanceof Expr.Unary node) {
            return new Expr.Unary(node.operator(), of(node.operand()), line);
        } else if (expr instanceof Expr.Cast node) {
            return new Expr.Cast(node.type(), of(node.operand()), line);
        } else if (expr instanceof Expr.Ternary node) {
            return new Expr.Ternary(
                    of(node.condition()), optional(node.then()), of(node.otherwise()), node.parenthesized(), line);
        } else if (expr instanceof Expr.ArrayDimFetch node) {
            return new Expr.ArrayDimFetch(of(node.array()), optional(node.dim()), line);
        } else if (expr instanceof Expr.PropertyFetch node) {
            return new Expr.PropertyFetch(of(node.object()), of(node.name()), node.nullsafe(), line);
        } else if (expr instanceof Expr.ArrayLiteral node) {
            List<Expr.ArrayItem> items = node.items().stream()
                    .map(item -> new Expr.ArrayItem(optional(item.key()), of(item.value()), false, item.unpack()))
                    .toList();
            return new Expr.ArrayLiteral(items, node.syntax(), line);
        }
        return withNames(expr);
    }

    /** Goes down {@code a + b + c} in a loop, since the parser sets no limit on its length. */
    private Expr chain(Expr.Binary outermost) {
        Deque<Expr.Binary> links = new ArrayDeque<>(List.of(outermost));
        while (links.peek().left() instanceof Expr.Binary link
                && unit.folder.valueOf(link) == null
                && unit.folder.remainderOf(link) == link) {
            links.push(link);
        }
        Expr left = of(links.peek().left());
        for (Expr.Binary link : links) {
            left = new Expr.Binary(link.operator(), left, of(link.right()), link.line());
        }
        return left;
    }

    private Expr withNames(Expr expr) {
        int line = expr.line();
        if (expr instanceof Expr.ConstFetch node) {
            return word(source.names.resolve(Symbol.Kind.CONSTANT, node.name()), line);
        } else if (expr instanceof Expr.ClassConstFetch node) {
            return new Expr.ClassConstFetch(
                    isResolved(node.classRef()) ? node.classRef() : className(node.classRef()), of(node.name()), line);
        } else if (expr instanceof Expr.New node) {
            List<Argument> list = node.arguments().list().stream()
                    .map(argument -> new Argument(argument.name(), of(argument.value()), false, line))
                    .toList();
            return new Expr.New(className(node.classRef()), new Arguments(list, false, line), line);
        } else if (expr instanceof Expr.StaticCall node) {
            return new Expr.StaticCall(className(node.classRef()), node.name(), node.arguments(), line);
        } else if (expr instanceof Expr.FuncCall node && node.callee() instanceof Name name) {
            Name.Kind kind = source.names.fallsBack(Symbol.Kind.FUNCTION, name)
                    ? Name.Kind.QUALIFIED
                    : Name.Kind.FULLY_QUALIFIED;
            return new Expr.FuncCall(
                    new Name(source.names.resolve(Symbol.Kind.FUNCTION, name), kind, line), node.arguments(), line);
        } else if (expr instanceof Expr.Closure && unit.functionsByNode.containsKey(expr)) {
            Expr name = word(unit.functionsByNode.get(expr).header().name().toString(), line);
            return new Expr.FuncCall(
                    new Name("Closure", Name.Kind.UNQUALIFIED, line),
                    new Arguments(List.of(new Argument(null, name, false, line)), false, line),
                    line);
        }
        return expr;
    }

    private @Nullable Expr optional(@Nullable Expr written) {
        return written == null ? null : of(written);
    }

    /** The class of a constant keeps its spelling if no namespace or import bears on it. */
    private boolean isResolved(NameOrExpr reference) {
        return reference instanceof Name name
                && source.names.namespace().isEmpty()
                && source.names.imported(
                                Symbol.of(Symbol.Kind.CLASS, name.text().split("\\\\", 2)[0]))
                        == null;
    }

    private NameOrExpr className(NameOrExpr reference) {
        Name name = unit.classNames.asName(reference);
        if (name == null || ClassNames.fetchOf(name) != null) {
            return reference;
        }
        return new Name(
                source.names.resolve(Symbol.Kind.CLASS, name),
                source.isStub() ? Name.Kind.QUALIFIED : Name.Kind.FULLY_QUALIFIED,
                name.line());
    }

    private static Expr word(String text, int line) {
        return new Expr.ConstFetch(new Name(text, Name.Kind.UNQUALIFIED, line), line);
    }

    private static Expr literal(Value value, int line) {
        return switch (value.type()) {
            case LONG -> new Expr.IntLiteral(((PhpInt) value).value(), line);
            case DOUBLE -> new Expr.FloatLiteral(((PhpFloat) value).value(), line);
            case STRING -> new Expr.StringLiteral(value.toString(), line);
            case ARRAY -> array((PhpArray) value, line);
            default -> word(Symbol.lowerCase(value.type().name()), line);
        };
    }

    private static Expr array(PhpArray array, int line) {

        List<Expr.ArrayItem> items = new ArrayList<>();
        for (PhpArray.Entry entry : array.entries()) {
            items.add(new Expr.ArrayItem(literal(entry.key(), line), literal(entry.value(), line), false, false));
        }
        return new Expr.ArrayLiteral(items, Expr.ArraySyntax.SHORT, line);
    }
}
