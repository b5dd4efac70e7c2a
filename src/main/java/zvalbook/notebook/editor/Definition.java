package zvalbook.notebook.editor;

import java.util.List;
import zvalbook.notebook.editor.Suggestions.Kind;
import zvalbook.syntax.ast.Modifiers;

/**
 * A function, class, constant or member, whether it comes from the VM or from a cell that has not run. In Latin-1.
 *
 * @param name the full name, or a member's own without a dollar sign
 * @param owner the class that declares a member, or else the empty string
 * @param classes those that its value or its result is declared to have, where {@link #STATIC} is the receiver's
 * @param heading the declaration without its body
 * @param docComment empty if it has none
 */
record Definition(
        Kind kind,
        String name,
        String owner,
        Modifiers modifiers,
        List<String> classes,
        String heading,
        String docComment) {
    static final String STATIC = "static";

    boolean isStatic() {
        return kind == Kind.CONSTANT || modifiers.has(Modifiers.STATIC);
    }

    boolean isNamed(String written) {
        return kind.ignoresCase() ? name.equalsIgnoreCase(written) : name.equals(written);
    }
}
