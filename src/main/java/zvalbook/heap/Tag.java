package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** A zval that is a type alone. */
public final class Tag extends Value {
    public static final Tag NULL = new Tag(Type.NULL);
    public static final Tag FALSE = new Tag(Type.FALSE);
    public static final Tag TRUE = new Tag(Type.TRUE);

    /** Marks a slot whose integer lies beside it. Only the raw accessors of {@link Slots} ever return it. */
    public static final Tag LONG = new Tag(Type.LONG);

    /** Marks a slot whose float lies beside it, as raw bits. */
    public static final Tag DOUBLE = new Tag(Type.DOUBLE);

    private Tag(Type type) {
        super(type, NOT_COUNTED);
    }

    public static Tag of(boolean truth) {
        return truth ? TRUE : FALSE;
    }

    /** Joins the two halves of a slot into one value. */
    public static Value box(Value raw, long bits) {
        if (raw == LONG) {
            return PhpInt.of(bits);
        }
        return raw == DOUBLE ? PhpFloat.of(Double.longBitsToDouble(bits)) : raw;
    }

    /** The first half of the slot that would hold a value. */
    public static @Nullable Value rawOf(@Nullable Value value) {
        return value instanceof PhpInt ? LONG : value instanceof PhpFloat ? DOUBLE : value;
    }

    public static long bitsOf(@Nullable Value value) {
        if (value instanceof PhpInt number) {
            return number.value();
        }
        return value instanceof PhpFloat number ? Double.doubleToRawLongBits(number.value()) : 0;
    }

    public static boolean marksNumber(@Nullable Value raw) {
        return raw == LONG || raw == DOUBLE;
    }

    @Override
    public String toString() {
        return type().name();
    }
}
