package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** An integer on its way between slots. Slots themselves hold integers unboxed. */
public final class PhpInt extends Value {
    private final long value;

    private PhpInt(long value) {
        super(Type.LONG, NOT_COUNTED);
        this.value = value;
    }

    public static PhpInt of(long value) {
        return new PhpInt(value);
    }

    public long value() {
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhpInt number && number.value == value;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(value);
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}
