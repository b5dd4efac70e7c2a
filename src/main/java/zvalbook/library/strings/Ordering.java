package zvalbook.library.strings;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** The orders of strings: by bytes, without regard to case, and "natural", in which "img2" comes before "img10". */
public final class Ordering {
    private Ordering() {}

    @Pure
    @Builtin("strcmp(string $string1, string $string2): int")
    static long strcmp(PhpString left, PhpString right) {
        return compare(left, 0, right, Long.MAX_VALUE, false);
    }

    @Builtin("strcasecmp(string $string1, string $string2): int")
    public static long strcasecmp(PhpString left, PhpString right) {
        return compare(left, 0, right, Long.MAX_VALUE, true);
    }

    @Builtin("strncmp(string $string1, string $string2, int $length): int")
    static long strncmp(Call call, PhpString left, PhpString right, long length) {
        return compare(left, 0, right, notNegative(call, 3, length), false);
    }

    @Builtin("strncasecmp(string $string1, string $string2, int $length): int")
    static long strncasecmp(Call call, PhpString left, PhpString right, long length) {
        return compare(left, 0, right, notNegative(call, 3, length), true);
    }

    @Builtin("substr_compare(string $haystack, string $needle, int $offset, ?int $length = null,"
            + " bool $case_insensitive = false): int")
    static long substrCompare(
            Call call, PhpString haystack, PhpString needle, long offset, @Nullable Long length, boolean ignoreCase) {
        long limit = length == null ? Long.MAX_VALUE : notNegative(call, 4, length);
        if (limit != 0 && offset > haystack.length()) {
            throw call.valueError(3, "must be contained in argument #1 ($haystack)");
        }
        return compare(haystack, Substrings.start(haystack.length(), offset), needle, limit, ignoreCase);
    }

    private static long notNegative(Call call, int position, long length) {
        if (length < 0) {
            throw call.valueError(position, "must be greater than or equal to 0");
        }
        return length;
    }

    /** The difference of the first bytes that differ, or else the order of the lengths. */
    private static int compare(PhpString left, int from, PhpString right, long limit, boolean ignoreCase) {
        int leftLength = (int) Math.min(left.length() - from, limit);
        int rightLength = (int) Math.min(right.length(), limit);
        for (int i = 0; i < Math.min(leftLength, rightLength); i++) {
            int a = left.byteAt(from + i);
            int b = right.byteAt(i);
            int difference = ignoreCase ? Ascii.toLower(a) - Ascii.toLower(b) : a - b;
            if (difference != 0) {
                return difference;
            }
        }
        return Integer.compare(leftLength, rightLength);
    }

    @Builtin("strnatcmp(string $string1, string $string2): int")
    static long strnatcmp(PhpString left, PhpString right) {
        return natural(left, right, false);
    }

    @Builtin("strnatcasecmp(string $string1, string $string2): int")
    static long strnatcasecmp(PhpString left, PhpString right) {
        return natural(left, right, true);
    }

    /** Compares runs of digits as numbers, and passes over white space. Returns -1, 0 or 1. */
    public static int natural(PhpString left, PhpString right, boolean ignoreCase) {
        int i = skipLeadingZeros(left);
        int j = skipLeadingZeros(right);
        while (i < left.length() && j < right.length()) {
            i = skipWhile(left, i, Ascii::isSpace);
            j = skipWhile(right, j, Ascii::isSpace);
            if (Ascii.isDigit(Texts.byteOrNul(left, i)) && Ascii.isDigit(Texts.byteOrNul(right, j))) {
                int leftEnd = skipWhile(left, i, Ascii::isDigit);
                int rightEnd = skipWhile(right, j, Ascii::isDigit);
                // A run that starts with a zero reads as a fraction, in which length does not decide.
                boolean fraction = left.byteAt(i) == '0' || right.byteAt(j) == '0';
                int order = fraction || leftEnd - i == rightEnd - j
                        ? Arrays.compare(left.bytes(), i, leftEnd, right.bytes(), j, rightEnd)
                        : (leftEnd - i) - (rightEnd - j);
                if (order != 0) {
                    return Integer.signum(order);
                }
                i = leftEnd;
                j = rightEnd;
                if (i == left.length() || j == right.length()) {
                    break;
                }
            }
            int a = Texts.byteOrNul(left, i++);
            int b = Texts.byteOrNul(right, j++);
            int order = ignoreCase ? Ascii.toUpper(a) - Ascii.toUpper(b) : a - b;
            if (order != 0) {
                return Integer.signum(order);
            }
        }
        return Boolean.compare(i < left.length(), j < right.length());
    }

    private static int skipLeadingZeros(PhpString string) {
        int at = 0;
        while (Texts.byteOrNul(string, at) == '0' && Ascii.isDigit(Texts.byteOrNul(string, at + 1))) {
            at++;
        }
        return at;
    }

    private static int skipWhile(PhpString string, int from, IntPredicate test) {
        int at = from;
        while (at < string.length() && test.test(string.byteAt(at))) {
            at++;
        }
        return at;
    }
}
