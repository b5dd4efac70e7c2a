package zvalbook.compiler.code;

import org.jspecify.annotations.Nullable;

/** A declared name, in the form under which it is looked up: lower case, but for the last part of a constant's. */
public record Symbol(Kind kind, String key) {
    /** The three separate name spaces. */
    public enum Kind {
        FUNCTION,
        CLASS,
        CONSTANT
    }

    public static Symbol of(Kind kind, String name) {
        if (kind != Kind.CONSTANT) {
            return new Symbol(kind, lowerCase(name));
        }
        int last = name.lastIndexOf('\\') + 1;
        return new Symbol(kind, last == 0 ? name : lowerCase(name.substring(0, last)) + name.substring(last));
    }

    /** PHP folds the case of ASCII letters only. */
    public static String lowerCase(String name) {
        char[] chars = name.toCharArray();
        boolean changed = false;
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= 'A' && chars[i] <= 'Z') {
                chars[i] = (char) (chars[i] - 'A' + 'a');
                changed = true;
            }
        }
        return changed ? new String(chars) : name;
    }

    public static boolean sameName(String left, String right) {
        return left.equals(right)
                || (left.length() == right.length() && lowerCase(left).equals(lowerCase(right)));
    }

    // Written out because the generated forms cost tens of milliseconds at their first call.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol && kind == symbol.kind && key.equals(symbol.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
