package zvalbook.operators;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;

/**
 * The number that a string starts with.
 *
 * @param number a PhpInt or a PhpFloat
 * @param hasTrailingText whether anything but white space follows, as in "12 apples"
 * @param overflows whether it is written as an integer, but is too large for one
 */
public record NumericString(Value number, boolean hasTrailingText, boolean overflows) {
    /** Returns null if the string does not start with a number, white space aside. */
    public static @Nullable NumericString parse(PhpString string) {
        byte[] text = string.bytes();
        int length = string.length();
        int start = skipSpace(text, 0, length);
        int digitsStart = skipSign(text, start, length);
        int digitsEnd = skipDigits(text, digitsStart, length);
        int end = digitsEnd;
        if (end < length && text[end] == '.') {
            end = skipDigits(text, end + 1, length);
        }
        if (digitsEnd == digitsStart && end <= digitsEnd + 1) {
            return null;
        }
        end = skipExponent(text, end, length);
        boolean trailing = skipSpace(text, end, length) < length;
        if (end == digitsEnd) {
            PhpInt integer = parseInteger(text, digitsStart, end, text[start] == '-');
            // The engine recognises the smallest integer only when nothing at all follows it.
            if (integer != null && (integer.value() != Long.MIN_VALUE || end == length)) {
                return new NumericString(integer, trailing, false);
            }
        }
        double value = Double.parseDouble(new String(text, start, end - start, StandardCharsets.ISO_8859_1));
        return new NumericString(PhpFloat.of(value), trailing, end == digitsEnd);
    }

    /** As {@link #parse(PhpString)}, with the profile's idea of trailing text. */
    public static @Nullable NumericString parse(Host host, PhpString string) {
        NumericString numeric = parse(string);
        boolean endsInSpace = numeric != null && string.byteAt(string.length() - 1) <= ' ';
        return endsInSpace && host.has(Behaviour.TRAILING_SPACE_IS_TEXT)
                ? new NumericString(numeric.number, true, numeric.overflows)
                : numeric;
    }

    /** As {@link #parse}, but null unless the whole string is a number: what is_numeric() accepts. */
    public static @Nullable NumericString parseWhole(Host host, PhpString string) {
        NumericString numeric = string.isEmpty() || string.byteAt(0) > '9' ? null : parse(host, string);
        return numeric == null || numeric.hasTrailingText ? null : numeric;
    }

    /** The leading number as a float, or 0 if there is none. */
    static double leadingDouble(PhpString string) {
        NumericString numeric = parse(string);
        if (numeric == null) {
            return 0;
        }
        double value = Numbers.asDouble(numeric.number);
        return value == 0 && string.byteAt(skipSpace(string.bytes(), 0, string.length())) == '-' ? -0.0 : value;
    }

    /** Sums downwards, since the negative range is the larger one. Returns null on overflow. */
    private static @Nullable PhpInt parseInteger(byte[] text, int from, int to, boolean negative) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            int digit = text[i] - '0';
            if (sum < Long.MIN_VALUE / 10 || sum * 10 < Long.MIN_VALUE + digit) {
                return null;
            }
            sum = sum * 10 - digit;
        }
        if (negative) {
            return PhpInt.of(sum);
        }
        return sum == Long.MIN_VALUE ? null : PhpInt.of(-sum);
    }

    private static int skipSpace(byte[] text, int from, int length) {
        int at = from;
        while (at < length && (text[at] == ' ' || (text[at] >= '\t' && text[at] <= '\r'))) {
            at++;
        }
        return at;
    }

    private static int skipSign(byte[] text, int at, int length) {
        return at < length && (text[at] == '-' || text[at] == '+') ? at + 1 : at;
    }

    private static int skipDigits(byte[] text, int from, int length) {
        int at = from;
        while (at < length && text[at] >= '0' && text[at] <= '9') {
            at++;
        }
        return at;
    }

    private static int skipExponent(byte[] text, int at, int length) {
        if (at == length || (text[at] != 'e' && text[at] != 'E')) {
            return at;
        }
        int digitsStart = skipSign(text, at + 1, length);
        int end = skipDigits(text, digitsStart, length);
        return end > digitsStart ? end : at;
    }
}
