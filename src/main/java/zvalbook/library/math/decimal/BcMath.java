package zvalbook.library.math.decimal;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.library.math.Rounding;
import zvalbook.library.runtime.Directive;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Decimal arithmetic of any precision on numbers written as strings. Results are cut at the scale, never rounded. */
final class BcMath implements AutoCloseable {
    private static final String TWO_NUMBERS = "(string $num1, string $num2, ?int $scale = null): ";

    private final Call call;
    private final int scale;
    private final Calculator calculator;

    private BcMath(Call call, int scalePosition, @Nullable Long scale) {
        this.call = call;
        this.scale = scale(call, scalePosition, scale);
        calculator = new Calculator(call);
    }

    @Builtin("bcscale(?int $scale = null): int")
    static long bcscale(Call call, @Nullable Long scale) {
        long previous = Directive.BCMATH_SCALE.number(call);
        if (scale != null) {
            Directive.BCMATH_SCALE.set(call, Integer.toString(scale(call, 1, scale)));
        }
        return previous;
    }

    @Builtin("bcadd" + TWO_NUMBERS + "string")
    static PhpString bcadd(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.add(bc.number(1, left), bc.number(2, right), bc.scale));
        }
    }

    @Builtin("bcsub" + TWO_NUMBERS + "string")
    static PhpString bcsub(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.subtract(bc.number(1, left), bc.number(2, right), bc.scale));
        }
    }

    @Builtin("bcmul" + TWO_NUMBERS + "string")
    static PhpString bcmul(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.multiply(bc.number(1, left), bc.number(2, right), bc.scale));
        }
    }

    @Builtin("bcdiv" + TWO_NUMBERS + "string")
    static PhpString bcdiv(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.divide(
                    bc.number(1, left), nonZero(call, bc.number(2, right), "Division by zero"), bc.scale));
        }
    }

    @Builtin("bcmod" + TWO_NUMBERS + "string")
    static PhpString bcmod(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.modulo(
                    bc.number(1, left), nonZero(call, bc.number(2, right), "Modulo by zero"), bc.scale));
        }
    }

    @Builtin("bcdivmod" + TWO_NUMBERS + "array")
    static PhpArray bcdivmod(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            Decimal dividend = bc.number(1, left);
            Decimal divisor = nonZero(call, bc.number(2, right), "Division by zero");
            Decimal quotient = bc.calculator.divide(dividend, divisor, 0);
            Decimal remainder = bc.calculator.remainder(dividend, divisor, quotient.shared(), bc.scale);
            PhpArray pair = call.hold(call.heap().newPackedArray(2));
            pair.append(quotient.toText(call, 0));
            pair.append(bc.text(remainder));
            return pair.retain();
        }
    }

    @Builtin("bcfloor(string $num): string")
    static PhpString bcfloor(Call call, PhpString number) {
        return rounded(call, number, 0, Rounding.Mode.NEGATIVE_INFINITY);
    }

    @Builtin("bcceil(string $num): string")
    static PhpString bcceil(Call call, PhpString number) {
        return rounded(call, number, 0, Rounding.Mode.POSITIVE_INFINITY);
    }

    @Builtin("bcround(string $num, int $precision = 0, "
            + "#[NullIfOmitted] RoundingMode $mode = RoundingMode::HalfAwayFromZero): string")
    static PhpString bcround(Call call, PhpString number, long precision, @Nullable PhpObject mode) {
        return rounded(call, number, precision(call, 2, precision), Rounding.modeOf(call, mode));
    }

    private static PhpString rounded(Call call, PhpString number, long precision, Rounding.Mode mode) {
        try (BcMath bc = new BcMath(call, 2, Math.max(precision, 0))) {
            return bc.text(bc.calculator.round(bc.number(1, number), precision, mode));
        }
    }

    @Builtin("bccomp" + TWO_NUMBERS + "int")
    static long bccomp(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.number(1, left, bc.scale).compare(bc.number(2, right, bc.scale));
        }
    }

    @Builtin("bcpow(string $num, string $exponent, ?int $scale = null): string")
    static PhpString bcpow(Call call, PhpString number, PhpString exponent, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.power(bc.number(1, number), whole(call, 2, bc.number(2, exponent))));
        }
    }

    private Decimal power(Decimal base, Decimal exponent) {
        if (!exponent.fitsLong()) {
            throw call.valueError(2, "is too large");
        }
        long times = exponent.digits().toBigInteger().longValue();
        if (times == 0) {
            return Decimal.ONE;
        }
        if (base.isZero()) {
            return exponent.isNegative() ? nonZero(call, base, "Negative power of zero") : base;
        }
        if (!Calculator.canRaise(base, times)) {
            throw call.valueError(2, "exponent is too large, the number of digits overflowed");
        }
        Decimal power = calculator.raise(base, times);
        return exponent.isNegative() ? calculator.replace(power, calculator.divide(Decimal.ONE, power, scale)) : power;
    }

    @Builtin("bcpowmod(string $num, string $exponent, string $modulus, ?int $scale = null): string")
    static PhpString bcpowmod(
            Call call, PhpString number, PhpString exponent, PhpString modulus, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 4, scale)) {
            Decimal base = bc.number(1, number);
            Decimal times = bc.number(2, exponent);
            Decimal divisor = bc.number(3, modulus);
            whole(call, 1, base);
            if (whole(call, 2, times).isNegative()) {
                throw call.valueError(2, "must be greater than or equal to 0");
            }
            nonZero(call, whole(call, 3, divisor), "Modulo by zero");
            return bc.text(Iterations.modularPower(bc.calculator, base, times, divisor, bc.scale));
        }
    }

    @Builtin("bcsqrt(string $num, ?int $scale = null): string")
    static PhpString bcsqrt(Call call, PhpString number, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 2, scale)) {
            Decimal square = bc.number(1, number);
            if (square.isNegative()) {
                throw call.valueError(1, "must be greater than or equal to 0");
            }
            return bc.text(square.isZero() ? square : Iterations.squareRoot(bc.calculator, square, bc.scale));
        }
    }

    @Override
    public void close() {
        calculator.close();
    }

    static int scale(Call call, int position, @Nullable Long scale) {
        if (scale == null) {
            return (int) Directive.BCMATH_SCALE.number(call);
        }
        if (scale < 0 || scale > Integer.MAX_VALUE) {
            throw call.valueError(position, "must be between 0 and " + Integer.MAX_VALUE);
        }
        return scale.intValue();
    }

    private Decimal number(int position, PhpString text) {
        return number(position, text, Integer.MAX_VALUE);
    }

    private Decimal number(int position, PhpString text, int places) {
        Decimal number = calculator.read(text, places);
        if (number == null) {
            throw call.valueError(position, "is not well-formed");
        }
        return number;
    }

    static long precision(Call call, int position, long precision) {
        if (precision > Integer.MAX_VALUE) {
            throw call.valueError(position, "must be between " + Long.MIN_VALUE + " and " + Integer.MAX_VALUE);
        }
        return precision;
    }

    static Decimal whole(Call call, int position, Decimal number) {
        if (number.scale() > 0) {
            throw call.valueError(position, "cannot have a fractional part");
        }
        return number;
    }

    static Decimal nonZero(Host host, Decimal divisor, String message) {
        if (divisor.isZero()) {
            throw host.error("DivisionByZeroError", message);
        }
        return divisor;
    }

    private PhpString text(Decimal number) {
        return number.toText(call, scale);
    }
}
