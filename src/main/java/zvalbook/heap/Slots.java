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

    @Nullable
    Value valueAt(int index);

    void setAt(int index, @Nullable Value value);

    /** As {@link #rawAt}, where the kind of row varies. Testing for the usual kinds is quicker than a call through the interface. */
    static @Nullable Value read(Slots row, int index) {
        if (row instanceof Container container) {
            return container.values[index];
        }
        return row instanceof ZvalRow zvals ? zvals.values[index] : row.rawAt(index);
    }

    /** As {@link #setRawAt}, for the same reason as {@link #read}. */
    static void write(Slots row, int index, @Nullable Value raw, long bits) {
        if (row instanceof ZvalRow zvals) {
            zvals.setRawAt(index, raw, bits);
        } else if (row instanceof Container container) {
            container.setRawAt(index, raw, bits);
        } else {
            row.setRawAt(index, raw, bits);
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
            values[index] = raw;
            numbers[index] = bits;
        }

        @Override
        public final @Nullable Value valueAt(int index) {
            Value raw = values[index];
            return Tag.marksNumber(raw) ? Tag.box(raw, numbers[index]) : raw;
        }

        @Override
        public final void setAt(int index, @Nullable Value value) {
            if (value instanceof PhpInt || value instanceof PhpFloat) {
                setRawAt(index, Tag.rawOf(value), Tag.bitsOf(value));
            } else {
                values[index] = value;
            }
        }

        @Override
        public final void setBitsAt(int index, long bits) {
            numbers[index] = bits;
        }
    }
}
