package zvalbook.library.math.decimal;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Scratch;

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

    int compareSize(Decimal other) {
        int places = Math.max(scale, other.scale);
        return digitsAt(places).compareTo(other.digitsAt(places));
    }
}
