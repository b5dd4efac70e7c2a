package zvalbook.compiler.decl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.context.Compilation;
import zvalbook.compiler.expr.ClassNames;
import zvalbook.compiler.expr.Operators;
import zvalbook.compiler.expr.Part;
import zvalbook.compiler.expr.Shapes;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.CastType;
import zvalbook.syntax.ast.Children;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.NameOrExpr;

/** Constant expressions. What cannot be folded is checked for what it may contain, and compiled as a function. */
public final class Initializers extends Part<Unit> {
    /** Where the expression stands. */
    public enum Use {
        /** A class constant, a property's default or an enum case, none of which may create objects. */
        MEMBER,
        GLOBAL_CONSTANT,
        PARAMETER,
        ATTRIBUTE,
        /** Unlike a constant's, its string stays as the lexer made it. */
        ENUM_CASE
    }

    private final boolean allowsObjects;

    private Initializers(Unit unit, Use use) {
        super(unit);
        allowsObjects = use != Use.MEMBER && use != Use.ENUM_CASE;
    }

    /** The result is borrowed from the compilation; see {@link #retain}. */
    public static Initializer compile(Unit outer, Expr expr, Use use) {
        Compilation source = outer.source;
        int line = source.line;
        Unit unit = new Unit(source, outer.scope, true);
        unit.inlinesConstants = use != Use.PARAMETER;
        Value value = unit.folder.fold(expr);
        if (value != null) {
            boolean interns = value instanceof PhpString && use != Use.ENUM_CASE && use != Use.ATTRIBUTE;
            return new Initializer.Literal(interns ? source.heap.intern(value.toString()) : value);
        }
        new Initializers(unit, use).check(expr);
        int lineAfter = source.line;
        unit.code.emit(Opcode.RETURN, unit.expressions.compile(expr));
        FunctionCode code = unit.finish(unit.plainHeader(FunctionCode.Kind.INITIALIZER, line, source.line), null);
        source.line = lineAfter;
        return new Initializer.Computed(code, TreeSize.of(unit, expr), new FoldedTree(unit).of(expr));
    }

    /** Takes the count that an initializer's holder owns. */
    static void retain(@Nullable Initializer initializer) {
        if (initializer != null) {
            initializer.retain();
        }
    }

    /** Checks a constant against a declared type. Returns it, as a float if it must become one, or null if it misfits. */
    static Initializer.@Nullable Literal fit(Initializer.Literal literal, DeclaredType type) {
        if (type.allows(literal.value().type())) {
            return literal;
        }
        return literal.value() instanceof PhpInt number && type.allows(Type.DOUBLE)
                ? new Initializer.Literal(PhpFloat.of((double) number.value()))
                : null;
    }

    private void check(Expr whole) {
        Deque<Expr> waiting = new ArrayDeque<>();
        waiting.push(whole);
        while (!waiting.isEmpty()) {
            Expr written = waiting.pop();
            Expr expr = unit.folder.remainderOf(written);
            if (unit.folder.valueOf(written) == null) {
                source.line = expr.line();
                checkNode(expr);
                if (expr instanceof Expr.Closure closure) {
                    source.line = closure.endLine();
                }
                List<Expr> children = Children.of(expr);
                for (int i = children.size() - 1; i >= 0; i--) {
                    waiting.push(children.get(i));
                }
            }
        }
    }

    private void checkNode(Expr expr) {
        if (expr instanceof Expr.ClassConstFetch constant) {
            if (unit.classNames.asName(constant.classRef()) == null) {
                throw error("Dynamic class names are not allowed in compile-time class constant references");
            }
            refuseStatic(constant.classRef(), "\"static::\" is not allowed in compile-time constants");
        } else if (expr instanceof Expr.ClassNameFetch fetch) {
            if (fetch.classRef() instanceof Expr) {
                throw error("(expression)::class cannot be used in constant expressions");
            }
            refuseStatic(fetch.classRef(), "static::class cannot be used for compile-time class name resolution");
        } else if (expr instanceof Expr.New || expr instanceof Expr.NewAnonymous) {
            checkNew(expr);
        } else if (expr instanceof Expr.Cast cast) {
            if (cast.type() == CastType.OBJECT && !allowsObjects) {
                throw error("Object casts are not supported in this context");
            }
        } else if (expr instanceof Expr.Closure closure) {
            if (!closure.isStatic()) {
                throw error("Closures in constant expressions must be static");
            } else if (!closure.uses().isEmpty()) {
                throw error("Cannot use(...) variables in constant expression");
            }
        } else if (expr instanceof Expr.FuncCall call && call.arguments().firstClassCallable()) {
            if (call.callee() instanceof Expr callee) {
                checkName(callee, "function");
            }
        } else if (expr instanceof Expr.StaticCall call && call.arguments().firstClassCallable()) {
            checkClass(call.classRef());
            checkName(call.name(), "method");
        } else if (!isPlain(expr)) {
            throw error("Constant expression contains invalid operations");
        }
    }

    private static boolean isPlain(Expr expr) {
        return Shapes.isLiteral(expr)
                || (expr instanceof Expr.Binary binary && binary.operator() != BinaryOperator.PIPE)
                || (expr instanceof Expr.Unary unary && Operators.isPure(unary.operator()))
                || expr instanceof Expr.Ternary
                || expr instanceof Expr.ArrayLiteral
                || expr instanceof Expr.ArrayDimFetch
                || expr instanceof Expr.PropertyFetch
                || expr instanceof Expr.ConstFetch
                || expr instanceof Expr.MagicConst;
    }

    private void checkNew(Expr expr) {
        if (!allowsObjects) {
            throw error("New expressions are not supported in this context");
        }
        if (!(expr instanceof Expr.New creation)) {
            throw error("Cannot use anonymous class in constant expression");
        }
        checkClass(creation.classRef());
        for (Argument argument : creation.arguments().list()) {
            if (argument.unpack()) {
                throw error("Argument unpacking in constant expressions is not supported");
            }
        }
    }

    private void checkClass(NameOrExpr reference) {
        if (unit.classNames.asName(reference) == null) {
            throw error("Cannot use dynamic class name in constant expression");
        }
        refuseStatic(reference, "\"static\" is not allowed in compile-time constants");
    }

    private void checkName(Expr name, String what) {
        if (!Shapes.isLiteral(name)) {
            throw error("Cannot use dynamic " + what + " name in constant expression");
        } else if (!(name instanceof Expr.StringLiteral)) {
            throw error("Illegal " + what + " name");
        }
    }

    private void refuseStatic(NameOrExpr reference, String message) {
        if (ClassNames.fetchOf(unit.classNames.asName(reference)) == ClassFetch.STATIC) {
            throw error(message);
        }
    }
}
