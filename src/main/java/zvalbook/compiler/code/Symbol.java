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
        int caseSensitiveFrom = kind == Kind.CONSTANT ? name.lastIndexOf('\\') + 1 : name.length();
        return new Symbol(kind, lowerCase(name.substring(0, caseSensitiveFrom)) + name.substring(caseSensitiveFrom));
    }

    /** PHP folds the case of ASCII letters only. */
    public static String lowerCase(String name) {
        char[] chars = name.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            if (chars[i] >= 'A' && chars[i] <= 'Z') {
                chars[i] = (char) (chars[i] - 'A' + 'a');
            }
        }
        return new String(chars);
    }

    public static boolean sameName(String left, String right) {
        return left.length() == right.length() && lowerCase(left).equals(lowerCase(right));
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
