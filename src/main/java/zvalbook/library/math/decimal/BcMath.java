package zvalbook.library.math.decimal;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.runtime.Directive;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Numbers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Decimal arithmetic of any precision on numbers written as strings. Results are cut at the scale, never rounded. */
final class BcMath implements AutoCloseable {
    private static final String TWO_NUMBERS = "(string $num1, string $num2, ?int $scale = null): ";
    private static final int LONGEST_INTEGER = 19;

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
                    bc.number(1, left), bc.nonZero(bc.number(2, right), "Division by zero"), bc.scale));
        }
    }

    @Builtin("bcmod" + TWO_NUMBERS + "string")
    static PhpString bcmod(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.calculator.modulo(
                    bc.number(1, left), bc.nonZero(bc.number(2, right), "Modulo by zero"), bc.scale));
        }
    }

    @Builtin("bccomp" + TWO_NUMBERS + "int")
    static long bccomp(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            Decimal first = bc.number(1, left, bc.scale);
            Decimal second = bc.number(2, right, bc.scale);
            int order = first.isNegative() == second.isNegative() ? first.compareSize(second) : 1;
            return first.isNegative() ? -order : order;
        }
    }

    @Builtin("bcpow(string $num, string $exponent, ?int $scale = null): string")
    static PhpString bcpow(Call call, PhpString number, PhpString exponent, @Nullable Long scale) {
        try (BcMath bc = new BcMath(call, 3, scale)) {
            return bc.text(bc.power(bc.number(1, number), bc.whole(2, bc.number(2, exponent))));
        }
    }

    private Decimal power(Decimal base, Decimal exponent) {
        if (exponent.length() > LONGEST_INTEGER
                || exponent.digits().toBigInteger().bitLength() >= Long.SIZE) {
            throw call.valueError(2, "is too large");
        }
        long times = exponent.digits().toBigInteger().longValue();
        if (times == 0) {
            return Decimal.ONE;
        }
        if (base.isZero()) {
            return exponent.isNegative() ? nonZero(base, "Negative power of zero") : base;
        }
        if (Numbers.productOverflows(3L * Long.BYTES * base.length(), times)) {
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
            bc.whole(1, base);
            if (bc.whole(2, times).isNegative()) {
                throw call.valueError(2, "must be greater than or equal to 0");
            }
            bc.nonZero(bc.whole(3, divisor), "Modulo by zero");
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

    private static int scale(Call call, int position, @Nullable Long scale) {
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

    /** Reads up to so many places, without the zeros at their end. */
    private Decimal number(int position, PhpString text, int places) {
        int point = -1;
        int end = 0;
        for (; end < text.length() && text.byteAt(end) != 0; end++) {
            int c = text.byteAt(end);
            if (c == '.' && point < 0) {
                point = end;
            } else if (!Ascii.isDigit(c) && (end > 0 || (c != '-' && c != '+'))) {
                throw call.valueError(position, "is not well-formed");
            }
        }
        int fraction = point < 0 ? end : point + 1;
        end = fraction + Math.min(places, end - fraction);
        while (end > fraction && text.byteAt(end - 1) == '0') {
            end--;
        }
        Natural digits = Natural.parse(text.bytes(), 0, end);
        return digits.isZero()
                ? Decimal.ZERO
                : calculator.stored(new Decimal(text.byteAt(0) == '-', digits, end - fraction, null));
    }

    private Decimal whole(int position, Decimal number) {
        if (number.scale() > 0) {
            throw call.valueError(position, "cannot have a fractional part");
        }
        return number;
    }

    private Decimal nonZero(Decimal divisor, String message) {
        if (divisor.isZero()) {
            throw call.error("DivisionByZeroError", message);
        }
        return divisor;
    }

    private PhpString text(Decimal number) {
        Decimal shown = number.cut(scale);
        int point = shown.wholeLength();
        long length = (shown.isNegative() ? 1L : 0L) + point + (scale > 0 ? scale + 1L : 0L);
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(length))) {
            byte[] digits = shown.digits().print(shown.scale() + 1);
            return text.append(shown.isNegative() ? "-" : "")
                    .append(digits, 0, point)
                    .append(scale > 0 ? "." : "")
                    .append(digits, point, digits.length)
                    .repeat('0', (long) scale - shown.scale())
                    .toBlock();
        }
    }
}
