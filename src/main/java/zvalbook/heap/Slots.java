package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/**
 * A row of zvals: a frame's variables, an array's elements, an object's properties. Each zval is two halves in
 * parallel Java arrays, a {@link Value} and 64 bits, so that storing a number allocates nothing. Hot code moves the
 * raw halves; all other code uses the boxed accessors. None of these methods counts or releases.
 */
public interface Slots {
    /** The first half: null for UNDEF, {@link Tag#LONG} or {@link Tag#DOUBLE} for a number, else the value. */
    @Nullable
    Value rawAt(int index);

    /** The second half; meaningful only where the first marks a number. */
    long bitsAt(int index);

    void setRawAt(int index, @Nullable Value raw, long bits);

    /** Changes the number in a slot that holds one already. */
    void setBitsAt(int index, long bits);

    default @Nullable Value valueAt(int index) {
        Value raw = rawAt(index);
        return Tag.marksNumber(raw) ? Tag.box(raw, bitsAt(index)) : raw;
    }

    default void setAt(int index, @Nullable Value value) {
        if (value instanceof PhpInt number) {
            setRawAt(index, Tag.LONG, number.value());
        } else if (value instanceof PhpFloat number) {
            setRawAt(index, Tag.DOUBLE, Double.doubleToRawLongBits(number.value()));
        } else {
            setRawAt(index, value, 0);
        }
    }

    /** The slot as a place to write to, following a table's link to a variable or a declared property. */
    default Indirect placeAt(int index) {
        return rawAt(index) instanceof Indirect link ? link : new Indirect(this, index);
    }

    /** A fixed number of zvals that are no value themselves: a frame's slots, a class's static properties. */
    public static class ZvalRow implements Slots {
        /** The two halves of each zval, open to the interpreter's fast paths; see {@link Slots}. */
        public final Value[] values;

        public final long[] numbers;

        public ZvalRow(int size) {
            values = new Value[size];
            numbers = new long[size];
        }

        @Override
        public final @Nullable Value rawAt(int index) {
            return values[index];
        }

        @Override
        public final long bitsAt(int index) {
            return numbers[index];
        }

        @Override
        public final void setRawAt(int index, @Nullable Value raw, long bits) {
            // Reading is cheaper than storing a reference, which passes the garbage collector's barrier.
            if (values[index] != raw) {
                values[index] = raw;
            }
            numbers[index] = bits;
        }

        @Override
        public final void setBitsAt(int index, long bits) {
            numbers[index] = bits;
        }
    }
}
