package zvalbook.heap;

/** A float on its way between slots. Slots themselves hold floats unboxed. */
public final class PhpFloat extends Value {
    private final double value;

    private PhpFloat(double value) {
        super(Type.DOUBLE, NOT_COUNTED);
        this.value = value;
    }

    public static PhpFloat of(double value) {
        return new PhpFloat(value);
    }

    public double value() {
        return value;
    }
}
