package zvalbook.compiler.context;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;

/**
 * Where code stands: in which function and which class.
 *
 * @param function the function's name, empty outside one
 * @param hasThis whether {@code $this} is sure to exist
 */
public record Scope(
        FunctionCode.Kind kind, String function, @Nullable ClassScope owner, boolean hasThis) {
    public static final Scope SCRIPT = new Scope(FunctionCode.Kind.SCRIPT, "", null, false);

    /**
     * Whether the compiler can tell what {@code self} is. A closure can be bound to any class, a trait used in any,
     * and a file included from any.
     */
    public boolean isClassKnown() {
        if (kind == FunctionCode.Kind.CLOSURE) {
            return false;
        }
        return owner == null ? kind != FunctionCode.Kind.SCRIPT : owner.kind != ClassDeclaration.Kind.TRAIT;
    }

    /** The class that {@code self} is sure to be. */
    public @Nullable ClassScope knownClass() {
        return isClassKnown() ? owner : null;
    }

    public boolean isFunction() {
        return !function.isEmpty();
    }

    /** The function's name with its class, as messages give it. */
    public String qualifiedFunction() {
        return kind == FunctionCode.Kind.METHOD ? owner.displayName() + "::" + function : PhpString.beforeNul(function);
    }

    /** The property whose hook this is. */
    public @Nullable String hookedProperty() {
        return kind == FunctionCode.Kind.METHOD && function.startsWith("$")
                ? function.substring(1, function.lastIndexOf("::"))
                : null;
    }
}
