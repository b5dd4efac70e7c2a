package zvalbook.library.math;

import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** The elementary functions of floats, and their constants. */
final class Elementary {
    @BuiltinConstant
    static final double M_E = Math.E;

    @BuiltinConstant
    static final double M_LOG2E = 1.4426950408889634;

    @BuiltinConstant
    static final double M_LOG10E = 0.4342944819032518;

    @BuiltinConstant
    static final double M_LN2 = 0.6931471805599453;

    @BuiltinConstant
    static final double M_LN10 = 2.302585092994046;

    @BuiltinConstant
    static final double M_PI = Math.PI;

    @BuiltinConstant
    static final double M_PI_2 = Math.PI / 2;

    @BuiltinConstant
    static final double M_PI_4 = Math.PI / 4;

    @BuiltinConstant
    static final double M_1_PI = 1 / Math.PI;

    @BuiltinConstant
    static final double M_2_PI = 2 / Math.PI;

    @BuiltinConstant
    static final double M_SQRTPI = 1.772453850905516;

    @BuiltinConstant
    static final double M_2_SQRTPI = 1.1283791670955126;

    @BuiltinConstant
    static final double M_LNPI = 1.1447298858494002;

    @BuiltinConstant
    static final double M_EULER = 0.5772156649015329;

    @BuiltinConstant
    static final double M_SQRT2 = 1.4142135623730951;

    @BuiltinConstant
    static final double M_SQRT1_2 = 0.7071067811865476;

    @BuiltinConstant
    static final double M_SQRT3 = 1.7320508075688772;

    /** From here on, adding one to a float's square changes nothing. */
    private static final double LARGE = 0x1p28;

    /** From here on, a hyperbolic function is its growing half alone. */
    private static final double ONE_SIDED = 22;

    private static final double OVERFLOWS_EXP = 709;

    /** The decimal logarithm of two, in a part that an exponent multiplies exactly, and the rest. */
    private static final double LOG10_2_HIGH = 0x1.34413509f6p-2;

    private static final double LOG10_2_LOW = 3.694239077158931e-13;

    private Elementary() {}

    @Builtin("pi(): float")
    static double pi() {
        return Math.PI;
    }

    @Pure
    @Builtin("sqrt(float $num): float")
    static double sqrt(double x) {
        return Math.sqrt(x);
    }

    @Builtin("hypot(float $x, float $y): float")
    static double hypot(double x, double y) {
        return Accurate.hypot(x, y);
    }

    @Builtin("exp(float $num): float")
    static double exp(double x) {
        return Math.exp(x);
    }

    @Builtin("expm1(float $num): float")
    static double expm1(double x) {
        return Math.expm1(x);
    }

    @Builtin("log(float $num, float $base = M_E): float")
    static double log(Call call, double x, double base) {
        if (base == Math.E) {
            return Math.log(x);
        }
        if (base <= 0) {
            throw call.valueError(2, "must be greater than 0");
        }
        if (base == 2) {
            return Accurate.log2(x);
        }
        if (base == 10) {
            return log10(x);
        }
        return base == 1 ? Double.NaN : Math.log(x) / Math.log(base);
    }

    /** As the C library does it: the power of two apart, and the rest through the natural logarithm. */
    @Builtin("log10(float $num): float")
    static double log10(double x) {
        if (!(x >= Double.MIN_NORMAL) || Double.isInfinite(x)) {
            return Math.log10(x);
        }
        int exponent = Math.getExponent(x) + (x < 1 ? 1 : 0);
        double small = exponent * LOG10_2_LOW + M_LOG10E * Math.log(Math.scalb(x, -exponent));
        return small + exponent * LOG10_2_HIGH;
    }

    @Builtin("log1p(float $num): float")
    static double log1p(double x) {
        return Math.log1p(x);
    }

    @Builtin("deg2rad(float $num): float")
    static double deg2rad(double degrees) {
        return degrees / 180 * Math.PI;
    }

    @Builtin("rad2deg(float $num): float")
    static double rad2deg(double radians) {
        return radians / Math.PI * 180;
    }

    @Pure
    @Builtin("sin(float $num): float")
    static double sin(double x) {
        return Math.sin(x);
    }

    @Pure
    @Builtin("cos(float $num): float")
    static double cos(double x) {
        return Math.cos(x);
    }

    @Builtin("tan(float $num): float")
    static double tan(double x) {
        return Math.tan(x);
    }

    @Builtin("asin(float $num): float")
    static double asin(double x) {
        return Accurate.asin(x);
    }

    @Builtin("acos(float $num): float")
    static double acos(double x) {
        return Accurate.acos(x);
    }

    @Builtin("atan(float $num): float")
    static double atan(double x) {
        return Accurate.atan2(x, 1);
    }

    @Builtin("atan2(float $y, float $x): float")
    static double atan2(double y, double x) {
        return Accurate.atan2(y, x);
    }

    @Builtin("sinh(float $num): float")
    static double sinh(double x) {
        double size = Math.abs(x);
        return size >= ONE_SIDED && size < OVERFLOWS_EXP ? Math.copySign(Math.exp(size) / 2, x) : Math.sinh(x);
    }

    @Builtin("cosh(float $num): float")
    static double cosh(double x) {
        double size = Math.abs(x);
        if (size < M_LN2 / 2 || size >= OVERFLOWS_EXP) {
            return Math.cosh(x);
        }
        double power = Math.exp(size);
        return power / 2 + 0.5 / power;
    }

    @Builtin("tanh(float $num): float")
    static double tanh(double x) {
        return Math.tanh(x);
    }

    // The inverse hyperbolic functions are logarithms, arranged for each range so that nothing cancels or overflows.

    @Builtin("asinh(float $num): float")
    static double asinh(double x) {
        double size = Math.abs(x);
        if (size > LARGE) {
            return Math.copySign(Math.log(size) + M_LN2, x);
        }
        double root = Math.sqrt(x * x + 1);
        return Math.copySign(
                size > 2 ? Math.log(2 * size + 1 / (root + size)) : Math.log1p(size + x * x / (1 + root)), x);
    }

    @Builtin("acosh(float $num): float")
    static double acosh(double x) {
        if (x > 2) {
            return x >= LARGE ? Math.log(x) + M_LN2 : Math.log(2 * x - 1 / (x + Math.sqrt(x * x - 1)));
        }
        double excess = x - 1;
        return excess < 0 ? Double.NaN : Math.log1p(excess + Math.sqrt(2 * excess + excess * excess));
    }

    @Builtin("atanh(float $num): float")
    static double atanh(double x) {
        double size = Math.abs(x);
        double ratio = size < 0.5 ? 2 * size + 2 * size * size / (1 - size) : 2 * size / (1 - size);
        return Math.copySign(Math.log1p(ratio) / 2, x);
    }
}
