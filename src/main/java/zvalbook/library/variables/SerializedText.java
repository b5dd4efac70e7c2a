package zvalbook.library.variables;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import zvalbook.heap.PhpString;
import zvalbook.library.support.Ascii;

/** A cursor over serialized text. After a failure, {@link #at} is the offset that PHP's warning names. */
final class SerializedText {
    static final int END = -1;

    /** The text is not what the format allows. */
    static final class Malformed extends Exception {
        private static final long serialVersionUID = 1;

        Malformed() {
            super(null, null, false, false);
        }
    }

    int at;

    private final String text;

    SerializedText(PhpString data) {
        text = data.toString();
    }

    int length() {
        return text.length();
    }

    int remaining() {
        return text.length() - at;
    }

    int peek(int ahead) {
        return ahead < remaining() ? text.charAt(at + ahead) : END;
    }

    Malformed failAt(int offset) {
        at = offset;
        return new Malformed();
    }

    void expect(char wanted) throws Malformed {
        if (peek(0) != wanted) {
            throw new Malformed();
        }
        at++;
    }

    String take(int length) {
        at += length;
        return text.substring(at - length, at);
    }

    /** Reads a head such as {@code i:12;} whole or not at all, and returns the part in the middle. */
    String head(Pattern middle, String end) throws Malformed {
        if (peek(1) == ':') {
            Matcher matcher = middle.matcher(text).region(at + 2, text.length());
            if (matcher.lookingAt() && text.startsWith(end, matcher.end())) {
                at = matcher.end() + end.length();
                return matcher.group();
            }
        }
        throw new Malformed();
    }

    /** Reads a sign and digits, either of which may be missing. */
    long looseNumber() {
        int start = at;
        at += peek(0) == '-' || peek(0) == '+' ? 1 : 0;
        int firstDigit = at;
        while (Ascii.isDigit(peek(0))) {
            at++;
        }
        return at == firstDigit ? 0 : saturated(text.substring(start, at));
    }

    static long saturated(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException tooLarge) {
            return digits.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }
}
