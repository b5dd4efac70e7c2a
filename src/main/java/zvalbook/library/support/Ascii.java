package zvalbook.library.support;

/** Classes and cases of bytes in the C locale. Each method takes a byte as a value from 0 to 255, or signed. */
public final class Ascii {
    private Ascii() {}

    public static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isLower(int c) {
        return c >= 'a' && c <= 'z';
    }

    public static boolean isUpper(int c) {
        return c >= 'A' && c <= 'Z';
    }

    public static boolean isLetter(int c) {
        return isLower(c) || isUpper(c);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    public static int toLower(int c) {
        return isUpper(c) ? c + ('a' - 'A') : c;
    }

    public static int toUpper(int c) {
        return isLower(c) ? c - ('a' - 'A') : c;
    }

    /** The value of a digit in a base up to 36, or -1. */
    public static int digitValue(int c, int base) {
        return c > 0 && c < 128 ? Character.digit(c, base) : -1;
    }
}
