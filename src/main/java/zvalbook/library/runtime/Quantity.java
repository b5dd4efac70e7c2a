package zvalbook.library.runtime;

import java.math.BigInteger;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.runtime.frames.TraceText;

/** A size in the shorthand of php.ini, such as "128M". Faulty text still has a value, and a problem to warn of. */
record Quantity(long value, @Nullable String problem) {
    private static final String SPACE = "[ \\t\\n\\r\\x0B\\f]";
    private static final Pattern TRIMMED = Pattern.compile("(?s)" + SPACE + "*(.*?)" + SPACE + "*");
    private static final Pattern START = Pattern.compile("([+-]?)(?=\\d)(?:0([^\\dkKmMgG]))?");
    private static final Pattern NO_DIGITS = Pattern.compile("$|" + SPACE + "|[+-]|0[xXoObB]");
    private static final String MULTIPLIERS = "kmg";
    private static final int BITS_PER_MULTIPLIER = 10;
    private static final String EXCUSE = " for backwards compatibility";

    static Quantity parse(String shorthand) {
        Matcher trimmed = TRIMMED.matcher(shorthand);
        if (!trimmed.matches() || trimmed.group(1).isEmpty()) {
            return new Quantity(0, null);
        }
        String text = shorthand.substring(0, trimmed.end(1));
        String invalid = "Invalid quantity \"" + TraceText.escape(shorthand) + "\"";
        Matcher start = START.matcher(text).region(trimmed.start(1), text.length());
        if (!start.lookingAt()) {
            return zero(invalid + ": no valid leading digits");
        }
        String prefix = start.group(2);
        int radix = prefix != null ? radixOf(prefix) : text.charAt(start.end()) == '0' ? 8 : 10;
        if (radix == 0) {
            return zero("Invalid prefix \"0" + prefix + "\"");
        }
        if (prefix != null && NO_DIGITS.matcher(text.substring(start.end())).lookingAt()) {
            return zero(invalid + ": no digits after base prefix");
        }
        int end = start.end();
        while (end < text.length() && Character.digit(text.charAt(end), radix) >= 0) {
            end++;
        }
        if (end == start.end()) {
            return zero(invalid + ": no valid leading digits");
        }
        BigInteger number = new BigInteger(start.group(1) + text.substring(start.end(), end), radix);
        return multiplied(number, text, end, invalid);
    }

    private static int radixOf(String prefix) {
        return switch (prefix) {
            case "x", "X" -> 16;
            case "o", "O" -> 8;
            case "b", "B" -> 2;
            default -> 0;
        };
    }

    /** Only the last character can multiply, whatever stands between it and the digits. */
    private static Quantity multiplied(BigInteger number, String text, int digitsEnd, String invalid) {
        String rest = text.substring(digitsEnd).replaceFirst("^" + SPACE + "+", "");
        String read = TraceText.escape(text.substring(0, text.length() - rest.length()));
        String last = rest.isEmpty() ? "" : rest.substring(rest.length() - 1);
        int steps = rest.isEmpty() ? 0 : MULTIPLIERS.indexOf(last.toLowerCase(Locale.ROOT)) + 1;
        long value = wrap(number) << (steps * BITS_PER_MULTIPLIER);
        String problem = null;
        if (steps == 0 && !rest.isEmpty()) {
            problem = ": unknown multiplier \"" + TraceText.escape(last) + "\", interpreting as \"" + read + "\"";
        } else if (rest.length() > 1) {
            problem = ", interpreting as \"" + read + last + "\"";
        } else if (number.shiftLeft(steps * BITS_PER_MULTIPLIER).bitLength() >= Long.SIZE) {
            problem = ": value is out of range, using overflow result";
        }
        return new Quantity(value, problem == null ? null : invalid + problem + EXCUSE);
    }

    /** A number that does not fit loses its sign and is read as unsigned, stopping at the largest such. */
    private static long wrap(BigInteger number) {
        if (number.bitLength() < Long.SIZE) {
            return number.longValue();
        }
        return number.abs().bitLength() > Long.SIZE ? -1 : number.abs().longValue();
    }

    private static Quantity zero(String problem) {
        return new Quantity(0, problem + ", interpreting as \"0\"" + EXCUSE);
    }
}
