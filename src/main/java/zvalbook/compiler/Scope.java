package zvalbook.compiler;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassDeclaration;
import zvalbook.compiler.code.FunctionCode;

/**
 * Where code stands: in which function and which class.
 *
 * @param function the function's name, empty outside one
 * @param hasThis whether {@code $this} is sure to exist
 */
record Scope(
        FunctionCode.Kind kind, String function, @Nullable ClassScope owner, boolean hasThis) {
    static final Scope SCRIPT = new Scope(FunctionCode.Kind.SCRIPT, "", null, false);

    /**
     * Whether the compiler can tell what {@code self} is. A closure can be bound to any class, a trait used in any,
     * and a file included from any.
     */
    boolean isClassKnown() {
        if (kind == FunctionCode.Kind.CLOSURE) {
            return false;
        }
        return owner == null ? kind != FunctionCode.Kind.SCRIPT : owner.kind != ClassDeclaration.Kind.TRAIT;
    }

    /** The class that {@code self} is sure to be. */
    @Nullable
    ClassScope knownClass() {
        return isClassKnown() ? owner : null;
    }

    boolean isFunction() {
        return !function.isEmpty();
    }

    /** The function's name with its class, as messages and {@code __METHOD__} give it. */
    String qualifiedFunction() {
        return kind == FunctionCode.Kind.METHOD ? owner.displayName() + "::" + function : function;
    }

    /** The property whose hook this is. */
    @Nullable
    String hookedProperty() {
        return kind == FunctionCode.Kind.METHOD && function.startsWith("$")
                ? function.substring(1, function.lastIndexOf("::"))
                : null;
    }
}
