package zvalbook.library.math;

/** A number with twice a float's digits, as the sum of the nearest float and the rest. Nothing may overflow. */
record DoubleDouble(double high, double low) {
    static final DoubleDouble ONE = of(1);

    /** Multiplying by this parts a float into halves whose products are exact. Math.fma is slow on some processors. */
    private static final double SPLITTER = 0x1p27 + 1;

    static DoubleDouble of(double value) {
        return new DoubleDouble(value, 0);
    }

    /** The exact sum. */
    static DoubleDouble sum(double a, double b) {
        double sum = a + b;
        double takenFromB = sum - a;
        return new DoubleDouble(sum, (a - (sum - takenFromB)) + (b - takenFromB));
    }

    /** The exact product. */
    static DoubleDouble product(double a, double b) {
        double product = a * b;
        double aHigh = upperHalf(a);
        double bHigh = upperHalf(b);
        double aLow = a - aHigh;
        double bLow = b - bHigh;
        return new DoubleDouble(product, aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow);
    }

    DoubleDouble plus(DoubleDouble other) {
        return sum(high, other.high).plus(low + other.low);
    }

    /** For an addend that is small beside this number. */
    DoubleDouble plus(double small) {
        return sum(high, low + small);
    }

    DoubleDouble minus(DoubleDouble other) {
        return plus(new DoubleDouble(-other.high, -other.low));
    }

    DoubleDouble times(DoubleDouble other) {
        return product(high, other.high).plus(high * other.low + low * other.high);
    }

    DoubleDouble dividedBy(DoubleDouble other) {
        double quotient = high / other.high;
        return sum(quotient, minus(other.times(of(quotient))).high / other.high);
    }

    DoubleDouble squareRoot() {
        double root = Math.sqrt(high);
        return sum(root, minus(product(root, root)).high / (2 * root));
    }

    private static double upperHalf(double value) {
        double spread = SPLITTER * value;
        return spread - (spread - value);
    }
}
