package zvalbook.library.time.parse;

import java.math.BigInteger;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import zvalbook.library.support.Ascii;

/** A position in a date string, which reads numbers and words. As in C, the text ends at its first NUL. */
final class DateCursor {
    private static final String NO_BREAK_SPACE = "\u00c2\u00a0";
    private static final String NARROW_NO_BREAK_SPACE = "\u00e2\u0080\u00af";

    private final String text;
    private int at;
    private int digitCount;

    DateCursor(String text) {
        this.text = text;
    }

    int position() {
        return at;
    }

    char peek() {
        return at < text.length() ? text.charAt(at) : 0;
    }

    boolean atEnd() {
        return peek() == 0;
    }

    boolean isAt(String anyOf) {
        return anyOf.indexOf(peek()) >= 0;
    }

    boolean startsWith(String prefix) {
        return text.startsWith(prefix, at);
    }

    void advance(int count) {
        at += count;
    }

    /** Steps over one of some characters, if it is next. */
    boolean skip(String anyOf) {
        boolean isThere = isAt(anyOf);
        at += isThere ? 1 : 0;
        return isThere;
    }

    String take(IntPredicate belongs) {
        int from = at;
        while (!atEnd() && belongs.test(peek())) {
            at++;
        }
        return from == at ? "" : text.substring(from, at);
    }

    void skipAll(String anyOf) {
        take(next -> anyOf.indexOf(next) >= 0);
    }

    void skipUntil(String anyOf) {
        take(next -> anyOf.indexOf(next) < 0);
    }

    void skipSpaces() {
        while (isAt(" \t") || startsWith(NO_BREAK_SPACE) || startsWith(NARROW_NO_BREAK_SPACE)) {
            at += isAt(" \t")
                    ? 1
                    : startsWith(NO_BREAK_SPACE) ? NO_BREAK_SPACE.length() : NARROW_NO_BREAK_SPACE.length();
        }
    }

    /** The next run of digits, wherever it starts, cut off at a length. It is unset if there is none. */
    long number(int mostDigits) {
        String digits = digits(mostDigits);
        return digits.isEmpty() ? ParsedDate.UNSET : Long.parseLong(digits);
    }

    /** How many digits the last number had. */
    int digitCount() {
        return digitCount;
    }

    /** As {@link #number}, after any number of signs. It is empty if it does not fit in 64 bits, and 0 if there is none. */
    OptionalLong signedNumber(int mostDigits) {
        skipUntil("+-0123456789");
        long minuses = take(next -> next == '+' || next == '-')
                .chars()
                .filter(sign -> sign == '-')
                .count();
        BigInteger number = new BigInteger((minuses % 2 == 0 ? "0" : "-0") + digits(mostDigits));
        return number.bitLength() < Long.SIZE ? OptionalLong.of(number.longValue()) : OptionalLong.empty();
    }

    /** The number that is next after any white space and one sign, or 0. The cursor stays. */
    int peekInteger() {
        int from = at;
        skipAll(" \t\n\013\f\r");
        int sign = peek() == '-' ? -1 : 1;
        skip("+-");
        long number = Ascii.isDigit(peek()) ? number(18) : 0;
        at = from;
        return (int) (sign * number);
    }

    private String digits(int most) {
        take(next -> !Ascii.isDigit(next));
        int limit = at + most;
        String digits = take(next -> Ascii.isDigit(next) && at < limit);
        digitCount = digits.length();
        return digits;
    }

    /** The digits from here on as the fraction of a second, in microseconds. */
    long fraction() {
        String digits = take(Ascii::isDigit);
        return (long) (Double.parseDouble("0" + digits) * Math.pow(10, 6 - digits.length()));
    }

    /** The letters from here on, in lower case. */
    String word() {
        return take(Ascii::isLetter).toLowerCase(Locale.ROOT);
    }

    /** As {@link #word}, but up to the next separator, since a unit may have a µ. */
    String unitName() {
        return take(next -> " ,\t;:/.-()".indexOf(next) < 0)
                .toLowerCase(Locale.ROOT)
                .replace('\u00e2', '\u00c2');
    }

    void skipDaySuffix() {
        for (String suffix : new String[] {"st", "nd", "rd", "th"}) {
            if (text.regionMatches(true, at, suffix, 0, 2)) {
                at += 2;
                return;
            }
        }
    }

    /** What "am" or "pm" adds to an hour. The cursor is on its first letter, and steps over that. */
    long meridian(long hour) {
        boolean isMorning = isAt("Aa");
        at++;
        return isMorning ? (hour == 12 ? -12 : 0) : (hour == 12 ? 0 : 12);
    }
}
