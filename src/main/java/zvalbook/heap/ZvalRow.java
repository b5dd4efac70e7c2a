package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** A fixed number of zvals that are no value themselves: a frame's slots, a class's static properties. */
public class ZvalRow implements Slots {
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
