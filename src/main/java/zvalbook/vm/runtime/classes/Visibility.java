package zvalbook.vm.runtime.classes;

import org.jspecify.annotations.Nullable;
import zvalbook.syntax.ast.Modifiers;

/** Words for messages about access. */
public final class Visibility {
    private Visibility() {}

    public static String of(Modifiers modifiers) {
        return modifiers.has(Modifiers.PRIVATE)
                ? "private"
                : modifiers.has(Modifiers.PROTECTED) ? "protected" : "public";
    }

    /** The name of the class that code is in, or null for code outside any. */
    public static @Nullable String nameOf(@Nullable PhpClass scope) {
        return scope == null ? null : scope.displayName();
    }

    public static String scope(@Nullable PhpClass scope) {
        return scope == null ? "global scope" : "scope " + scope.displayName();
    }

    /** Whether a member with these modifiers would be hidden from someone who can see the inherited one. */
    static boolean isNarrower(Modifiers own, Modifiers inherited) {
        return (own.bits() & Modifiers.VISIBILITY) > (inherited.bits() & Modifiers.VISIBILITY);
    }

    /** The end of the error for a member that {@link #isNarrower}. */
    static String demand(Modifiers inherited, PhpClass owner) {
        return " must be " + of(inherited) + " (as in class " + owner.displayName() + ")"
                + (inherited.has(Modifiers.PUBLIC) ? "" : " or weaker");
    }
}
