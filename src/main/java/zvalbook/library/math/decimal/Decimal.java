package zvalbook.library.math.decimal;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Host;

/**
 * A bc_num: digits, of which the last so many are the fraction.
 *
 * @param block the memory that PHP would hold it in; null for a constant, or a number that lies in the arena
 */
record Decimal(
        boolean isNegative,
        Natural digits,
        int scale,
        @Nullable Scratch block) {
    static final Decimal ZERO = new Decimal(false, Natural.ZERO, 0, null);
    static final Decimal ONE = new Decimal(false, Natural.ONE, 0, null);
    static final Decimal TWO = new Decimal(false, Natural.of(2), 0, null);

    private static final int LONGEST_INTEGER = 19;

    Decimal {
        isNegative = isNegative && !digits.isZero();
    }

    boolean isZero() {
        return digits.isZero();
    }

    /** The digits before the point, where a lone zero counts. */
    int wholeLength() {
        return Math.max(1, digits.digits() - scale);
    }

    long length() {
        return (long) wholeLength() + scale;
    }

    /** The digits of the number when it is cut or filled to so many places. */
    Natural digitsAt(int places) {
        return digits.shifted(places - scale);
    }

    /** With no more than so many places, in the same memory. */
    Decimal cut(int places) {
        return places >= scale ? this : new Decimal(isNegative, digitsAt(places), places, block);
    }

    /** The same number, for a second holder that does not free it. */
    Decimal shared() {
        return new Decimal(isNegative, digits, scale, null);
    }

    /** Without zeros at the end of its fraction, in the same memory. */
    Decimal trimmed() {
        return cut(isZero() ? 0 : Math.max(0, scale - digits.trailingZeros()));
    }

    /** Whether the size of a whole number fits. */
    boolean fitsLong() {
        return length() <= LONGEST_INTEGER && digits.toBigInteger().bitLength() < Long.SIZE;
    }

    /** An owned string with exactly so many places. */
    PhpString toText(Host host, int places) {
        Decimal shown = cut(places);
        int point = shown.wholeLength();
        long length = (shown.isNegative ? 1L : 0L) + point + (places > 0 ? places + 1L : 0L);
        try (TextBuffer text = TextBuffer.inBlock(host, PhpString.bytesFor(length))) {
            byte[] printed = shown.digits.print(shown.scale + 1);
            return text.append(shown.isNegative ? "-" : "")
                    .append(printed, 0, point)
                    .append(places > 0 ? "." : "")
                    .append(printed, point, printed.length)
                    .repeat('0', (long) places - shown.scale)
                    .toBlock();
        }
    }

    int compare(Decimal other) {
        int order = isNegative == other.isNegative ? Integer.signum(compareSize(other)) : 1;
        return isNegative ? -order : order;
    }

    int compareSize(Decimal other) {
        int places = Math.max(scale, other.scale);
        return digitsAt(places).compareTo(other.digitsAt(places));
    }
}
