package zvalbook.compiler.expr;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.Argument;
import zvalbook.syntax.ast.Arguments;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.Expr;
import zvalbook.syntax.ast.NameOrExpr;

/** Questions about the form of an expression. */
public final class Shapes {
    private static final Set<String> SUPERGLOBALS =
            Set.of("GLOBALS", "_GET", "_POST", "_COOKIE", "_FILES", "_SERVER", "_ENV", "_REQUEST", "_SESSION");

    private Shapes() {}

    public static boolean isSuperglobal(String name) {
        return SUPERGLOBALS.contains(name);
    }

    /** The name of a plain variable such as {@code $a}, or null for anything else. */
    static @Nullable String variableName(Expr expr) {
        if (!(expr instanceof Expr.Variable variable)) {
            return null;
        }
        return variable.name() instanceof Expr.IntLiteral number
                ? Long.toString(number.value())
                : variable.literalName();
    }

    public static boolean isThis(Expr expr) {
        return "this".equals(variableName(expr));
    }

    static boolean isGlobals(Expr expr) {
        return "GLOBALS".equals(variableName(expr));
    }

    /** Whether it is {@code $GLOBALS[...]}, which compiles as a variable and not as an element. */
    static boolean isGlobalByName(Expr expr) {
        return expr instanceof Expr.ArrayDimFetch element && isGlobals(element.array());
    }

    public static boolean isVariable(Expr expr) {
        return expr instanceof Expr.Variable
                || expr instanceof Expr.ArrayDimFetch
                || expr instanceof Expr.PropertyFetch
                || expr instanceof Expr.StaticPropertyFetch;
    }

    public static boolean isCall(Expr expr) {
        return expr instanceof Expr.FuncCall
                || expr instanceof Expr.MethodCall
                || expr instanceof Expr.StaticCall
                || (expr instanceof Expr.Binary binary && binary.operator() == BinaryOperator.PIPE);
    }

    public static boolean isLiteral(Expr expr) {
        return expr instanceof Expr.IntLiteral
                || expr instanceof Expr.FloatLiteral
                || expr instanceof Expr.StringLiteral;
    }

    /** The link before this one in a chain of elements, properties and method calls. */
    static @Nullable Expr previousLink(Expr expr) {
        NameOrExpr previous = null;
        if (expr instanceof Expr.ArrayDimFetch element) {
            previous = element.array();
        } else if (expr instanceof Expr.PropertyFetch property) {
            previous = property.object();
        } else if (expr instanceof Expr.MethodCall call) {
            previous = call.object();
        } else if (expr instanceof Expr.StaticPropertyFetch property) {
            previous = property.classRef();
        } else if (expr instanceof Expr.StaticCall call) {
            previous = call.classRef();
        }
        return previous instanceof Expr link ? link : null;
    }

    /** Whether a {@code ?->} anywhere in the chain can skip its end. */
    static boolean isNullsafe(Expr expr) {
        for (Expr link = expr; link != null; link = previousLink(link)) {
            if ((link instanceof Expr.PropertyFetch property && property.nullsafe())
                    || (link instanceof Expr.MethodCall call && call.nullsafe())) {
                return true;
            }
        }
        return false;
    }

    public static boolean isWritable(Expr expr) {
        Expr base = expr;
        while (base instanceof Expr.ArrayDimFetch || base instanceof Expr.PropertyFetch) {
            base = previousLink(base);
        }
        return (isVariable(base) || isCall(base)) && !isNullsafe(expr);
    }

    /** Whether a destructuring pattern binds anything by reference, at any depth. */
    public static boolean bindsReference(Expr pattern) {
        if (pattern instanceof Expr.ArrayLiteral list) {
            for (Expr.ArrayItem item : list.items()) {
                if (item != null && (item.byRef() || bindsReference(item.value()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether the arguments are a plain list: none named, none unpacked, and not {@code (...)}. */
    static boolean arePositional(Arguments arguments) {
        for (Argument argument : arguments.list()) {
            if (argument.unpack() || argument.name() != null) {
                return false;
            }
        }
        return !arguments.firstClassCallable();
    }
}
