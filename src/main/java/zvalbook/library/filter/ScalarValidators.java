package zvalbook.library.filter;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Ascii;

/** The filters that read an integer, a float or a boolean. Each returns null for text that is not one. */
final class ScalarValidators {
    private static final String SPACE = " \t\r\n\013";
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(0|[1-9]\\d{0,18})");
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](?=.)0*+(\\p{XDigit}{0,16})");
    private static final Pattern OCTAL = Pattern.compile("0(?:[oO](?=.))?0*+([0-7]{0,22})");
    private static final Pattern FLOAT = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final int GROUP_DIGITS = 3;

    private ScalarValidators() {}

    static @Nullable Value integer(FilterOptions options, PhpString text) {
        long least = options.integer("min_range", Long.MIN_VALUE);
        long most = options.integer("max_range", Long.MAX_VALUE);
        Long number = readInteger(options, trimmed(text));
        return number == null || number < least || number > most ? null : PhpInt.of(number);
    }

    private static @Nullable Long readInteger(FilterOptions options, String text) {
        if (DECIMAL.matcher(text).matches()) {
            BigInteger number = new BigInteger(text);
            return number.bitLength() < Long.SIZE ? number.longValue() : null;
        }
        Matcher digits = HEXADECIMAL.matcher(text);
        if (options.has(FilterFlag.FILTER_FLAG_ALLOW_HEX) && digits.matches()) {
            return unsigned(digits.group(1), 16);
        }
        digits = OCTAL.matcher(text);
        return options.has(FilterFlag.FILTER_FLAG_ALLOW_OCTAL) && digits.matches()
                ? unsigned(digits.group(1), 8)
                : null;
    }

    /** All 64 bits may be used, and the highest makes the number negative. */
    private static @Nullable Long unsigned(String digits, int base) {
        BigInteger number = new BigInteger("0" + digits, base);
        return number.bitLength() <= Long.SIZE ? number.longValue() : null;
    }

    static @Nullable Value truth(PhpString text) {
        return switch (trimmed(text).toLowerCase(Locale.ROOT)) {
            case "1", "on", "yes", "true" -> Tag.TRUE;
            case "", "0", "no", "off", "false" -> Tag.FALSE;
            default -> null;
        };
    }

    static @Nullable Value real(FilterOptions options, PhpString text) {
        String written = trimmed(text);
        if (written.isEmpty()) {
            return null;
        }
        char point = options.character("decimal", '.');
        PhpString thousand = options.text("thousand");
        if (thousand != null && thousand.isEmpty()) {
            throw options.refuse("thousand", "must not be empty");
        }
        double least = options.real("min_range", Double.NEGATIVE_INFINITY);
        double most = options.real("max_range", Double.POSITIVE_INFINITY);
        String separators = thousand == null ? "',." : thousand.toString();
        options.call().heap().scratch(written.length() + 1L).close();
        String plain = ungrouped(written, point, options.has(FilterFlag.FILTER_FLAG_ALLOW_THOUSAND) ? separators : "");
        if (plain == null || !FLOAT.matcher(plain).matches()) {
            return null;
        }
        double number = Double.parseDouble(plain);
        boolean underflows = number == 0 && plain.chars().anyMatch(c -> c >= '1' && c <= '9');
        if (Double.isInfinite(number) || underflows || number < least || number > most) {
            return null;
        }
        // A whole number is read as an integer first, which has no negative zero.
        return PhpFloat.of(plain.chars().skip(1).allMatch(Ascii::isDigit) ? number + 0.0 : number);
    }

    /** The number with a full stop for its point and without separators, or null if a group has the wrong length. */
    private static @Nullable String ungrouped(String text, char point, String separators) {
        int at = text.startsWith("+") || text.startsWith("-") ? 1 : 0;
        StringBuilder plain = new StringBuilder(text.substring(0, at));
        for (boolean isFirst = true; ; isFirst = false, at++) {
            int start = at;
            while (at < text.length() && Ascii.isDigit(text.charAt(at))) {
                plain.append(text.charAt(at++));
            }
            int digits = at - start;
            char next = at < text.length() ? text.charAt(at) : 'e';
            if (next == point || next == 'e' || next == 'E') {
                String rest = at < text.length() && next == point ? "." + text.substring(at + 1) : text.substring(at);
                return isFirst || digits == GROUP_DIGITS ? plain + rest : null;
            }
            if (separators.indexOf(next) < 0 || digits > GROUP_DIGITS || digits < (isFirst ? 1 : GROUP_DIGITS)) {
                return null;
            }
        }
    }

    private static String trimmed(PhpString text) {
        int start = 0;
        int end = text.length();
        while (start < end && SPACE.indexOf(text.byteAt(start)) >= 0) {
            start++;
        }
        while (end > start && SPACE.indexOf(text.byteAt(end - 1)) >= 0) {
            end--;
        }
        return text.toString().substring(start, end);
    }
}
