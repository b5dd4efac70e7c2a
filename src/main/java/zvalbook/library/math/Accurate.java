package zvalbook.library.math;

/**
 * Functions that the C library under PHP rounds to the nearest float, where Java's are often one float off. They are
 * worked out with twice the digits. Arguments at the edges of the range are left to Java.
 */
public final class Accurate {
    private static final DoubleDouble HALF_PI = new DoubleDouble(Math.PI / 2, 6.123233995736766e-17);
    private static final DoubleDouble TWICE_LOG2_E = new DoubleDouble(2.8853900817779268, 4.0710547481862066e-17);
    private static final int LOGARITHM_TERMS = 14;

    /** The arctangents of 0/64 to 64/64, from which no other ratio is far. */
    private static final int STEPS = 64;

    private static final DoubleDouble[] ARCTANGENTS = new DoubleDouble[STEPS + 1];

    static {
        ARCTANGENTS[0] = DoubleDouble.of(0);
        for (int step = 1; step <= STEPS; step++) {
            ARCTANGENTS[step] = arctangentFrom(step - 1, DoubleDouble.of((double) step / STEPS));
        }
    }

    private Accurate() {}

    static double hypot(double x, double y) {
        if (!isModerate(x) || !isModerate(y)) {
            return Math.hypot(x, y);
        }
        return DoubleDouble.product(x, x)
                .plus(DoubleDouble.product(y, y))
                .squareRoot()
                .high();
    }

    public static double atan2(double y, double x) {
        if (Math.abs(y) > 0x1p60 * Math.abs(x)) {
            return Math.copySign(HALF_PI.high(), y);
        }
        if (!isModerate(x) || !isModerate(y)) {
            return Math.atan2(y, x);
        }
        return Math.copySign(angle(DoubleDouble.of(Math.abs(y)), DoubleDouble.of(Math.abs(x)), x < 0), y);
    }

    static double asin(double x) {
        if (!isModerate(x) || Math.abs(x) >= 1) {
            return Math.asin(x);
        }
        return Math.copySign(angle(DoubleDouble.of(Math.abs(x)), otherSide(x), false), x);
    }

    public static double acos(double x) {
        if (!isModerate(x) || Math.abs(x) >= 1) {
            return Math.acos(x);
        }
        return angle(otherSide(x), DoubleDouble.of(Math.abs(x)), x < 0);
    }

    /** Takes out the nearest power of two, and sums the series of the inverse hyperbolic tangent for the rest. */
    static double log2(double x) {
        if (!(x > 0) || Double.isInfinite(x)) {
            return Math.log(x);
        }
        int exponent = (int) Math.round(Math.log(x) * Elementary.M_LOG2E);
        double rest = Math.scalb(x, -exponent);
        DoubleDouble ratio = DoubleDouble.of(rest - 1).dividedBy(DoubleDouble.sum(rest, 1));
        DoubleDouble square = ratio.times(ratio);
        double tail = 0;
        for (int term = LOGARITHM_TERMS; term >= 2; term--) {
            tail = tail * square.high() + 1.0 / (2 * term + 1);
        }
        DoubleDouble series =
                DoubleDouble.ONE.plus(square.dividedBy(DoubleDouble.of(3))).plus(tail * square.high() * square.high());
        return DoubleDouble.of(exponent)
                .plus(ratio.times(series).times(TWICE_LOG2_E))
                .high();
    }

    private static boolean isModerate(double x) {
        return Math.abs(x) > 0x1p-200 && Math.abs(x) < 0x1p200;
    }

    /** Of a right triangle whose longest side is one. */
    private static DoubleDouble otherSide(double side) {
        return DoubleDouble.ONE.minus(DoubleDouble.product(side, side)).squareRoot();
    }

    /** The angle of a point in the upper half of the plane, given its distances from the axes. */
    private static double angle(DoubleDouble up, DoubleDouble across, boolean isLeft) {
        boolean isSteep = up.high() > across.high();
        DoubleDouble ratio = isSteep ? across.dividedBy(up) : up.dividedBy(across);
        DoubleDouble fromAxis = arctangentFrom((int) (ratio.high() * STEPS + 0.5), ratio);
        if (isSteep) {
            return (isLeft ? HALF_PI.plus(fromAxis) : HALF_PI.minus(fromAxis)).high();
        }
        return (isLeft ? HALF_PI.plus(HALF_PI).minus(fromAxis) : fromAxis).high();
    }

    /** The angle from a known one to the ratio's is so small that its series soon ends. */
    private static DoubleDouble arctangentFrom(int step, DoubleDouble ratio) {
        DoubleDouble known = DoubleDouble.of((double) step / STEPS);
        DoubleDouble tangent = ratio.minus(known).dividedBy(DoubleDouble.ONE.plus(ratio.times(known)));
        double square = tangent.high() * tangent.high();
        double tail = -1.0 / 3 + square * (1.0 / 5 + square * (-1.0 / 7 + square * (1.0 / 9 - square / 11)));
        return ARCTANGENTS[step].plus(tangent.plus(tangent.high() * square * tail));
    }
}
