package zvalbook.library.math;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.runtime.Directive;
import zvalbook.library.strings.Ascii;
import zvalbook.library.strings.Blocks;
import zvalbook.library.strings.TextBuffer;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Decimal arithmetic of any precision on numbers written as strings. Results are cut at the scale, never rounded. */
final class BcMath {
    private static final String TWO_NUMBERS = "(string $num1, string $num2, ?int $scale = null): ";

    /** Below this many digits, a result is not worth checking against the memory limit beforehand. */
    private static final long SMALL = 1 << 16;

    private BcMath() {}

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
        int places = scale(call, 3, scale);
        return text(call, number(call, 1, left).add(number(call, 2, right)), places);
    }

    @Builtin("bcsub" + TWO_NUMBERS + "string")
    static PhpString bcsub(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        return text(call, number(call, 1, left).subtract(number(call, 2, right)), places);
    }

    @Builtin("bcmul" + TWO_NUMBERS + "string")
    static PhpString bcmul(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        return text(call, number(call, 1, left).multiply(number(call, 2, right)), places);
    }

    @Builtin("bcdiv" + TWO_NUMBERS + "string")
    static PhpString bcdiv(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        BigDecimal dividend = number(call, 1, left);
        return text(
                call,
                quotient(call, dividend, nonZero(call, number(call, 2, right), "Division by zero"), places),
                places);
    }

    @Builtin("bcmod" + TWO_NUMBERS + "string")
    static PhpString bcmod(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        BigDecimal dividend = number(call, 1, left);
        BigDecimal divisor = nonZero(call, number(call, 2, right), "Modulo by zero");
        return text(call, dividend.subtract(quotient(call, dividend, divisor, 0).multiply(divisor)), places);
    }

    @Builtin("bccomp" + TWO_NUMBERS + "int")
    static long bccomp(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        return cut(number(call, 1, left), places).compareTo(cut(number(call, 2, right), places));
    }

    @Builtin("bcpow(string $num, string $exponent, ?int $scale = null): string")
    static PhpString bcpow(Call call, PhpString number, PhpString exponent, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        BigDecimal base = number(call, 1, number).stripTrailingZeros();
        BigInteger times = integer(call, 2, number(call, 2, exponent));
        if (times.bitLength() >= Long.SIZE) {
            throw call.valueError(2, "is too large");
        }
        BigDecimal power = power(call, base, times.abs());
        if (times.signum() < 0) {
            power = quotient(call, BigDecimal.ONE, nonZero(call, power, "Negative power of zero"), places);
        }
        return text(call, power, places);
    }

    private static BigDecimal power(Call call, BigDecimal base, BigInteger times) {
        if (times.signum() > 0 && (base.signum() == 0 || base.abs().compareTo(BigDecimal.ONE) == 0)) {
            return times.testBit(0) ? base : base.abs();
        }
        double digitsEach =
                Math.max(base.unscaledValue().bitLength() * Math.log10(2) - Math.min(base.scale(), 0), base.scale());
        double digits = digitsEach * times.doubleValue();
        if (digits > Integer.MAX_VALUE / 4.0) {
            throw call.valueError(2, "exponent is too large, the number of digits overflowed");
        }
        requireRoom(call, (long) digits);
        BigDecimal power = BigDecimal.ONE;
        for (int bit = times.bitLength() - 1; bit >= 0; bit--) {
            call.pollInterrupt();
            power = times.testBit(bit) ? power.multiply(power).multiply(base) : power.multiply(power);
        }
        return power;
    }

    @Builtin("bcpowmod(string $num, string $exponent, string $modulus, ?int $scale = null): string")
    static PhpString bcpowmod(
            Call call, PhpString number, PhpString exponent, PhpString modulus, @Nullable Long scale) {
        int places = scale(call, 4, scale);
        BigInteger base = integer(call, 1, number(call, 1, number));
        BigInteger times = integer(call, 2, number(call, 2, exponent));
        if (times.signum() < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        BigInteger divisor = integer(call, 3, nonZero(call, number(call, 3, modulus), "Modulo by zero"));
        BigInteger rest = base.abs().modPow(times, divisor.abs());
        return text(call, new BigDecimal(base.signum() < 0 && times.testBit(0) ? rest.negate() : rest), places);
    }

    @Builtin("bcsqrt(string $num, ?int $scale = null): string")
    static PhpString bcsqrt(Call call, PhpString number, @Nullable Long scale) {
        int places = scale(call, 2, scale);
        BigDecimal square = number(call, 1, number);
        if (square.signum() < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        requireRoom(call, 2L * places);
        BigInteger scaled =
                square.scaleByPowerOfTen(places).scaleByPowerOfTen(places).toBigInteger();
        return text(call, new BigDecimal(squareRoot(call, scaled), places), places);
    }

    /** Newton's step from the root of the upper half of the bits; BigInteger.sqrt takes thousands of steps on Java 17. */
    private static BigInteger squareRoot(Call call, BigInteger square) {
        if (square.bitLength() < Long.SIZE) {
            return square.sqrt();
        }
        int shift = square.bitLength() / 4 - 1;
        BigInteger guess = squareRoot(call, square.shiftRight(2 * shift))
                .add(BigInteger.ONE)
                .shiftLeft(shift);
        call.pollInterrupt();
        BigInteger root = guess.add(square.divide(guess)).shiftRight(1);
        while (root.multiply(root).compareTo(square) > 0) {
            root = root.subtract(BigInteger.ONE);
        }
        return root;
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

    private static BigDecimal number(Call call, int position, PhpString text) {
        int digits = 0;
        boolean afterPoint = false;
        for (int i = 0; i < text.length(); i++) {
            int c = text.byteAt(i);
            if (Ascii.isDigit(c)) {
                digits++;
            } else if (c == '.' && !afterPoint) {
                afterPoint = true;
            } else if (i > 0 || (c != '-' && c != '+')) {
                throw call.valueError(position, "is not well-formed");
            }
        }
        return digits == 0 ? BigDecimal.ZERO : new BigDecimal(text.toString());
    }

    private static BigInteger integer(Call call, int position, BigDecimal number) {
        if (cut(number, 0).compareTo(number) != 0) {
            throw call.valueError(position, "cannot have a fractional part");
        }
        return number.toBigInteger();
    }

    private static BigDecimal nonZero(Call call, BigDecimal divisor, String message) {
        if (divisor.signum() == 0) {
            throw call.error("DivisionByZeroError", message);
        }
        return divisor;
    }

    private static BigDecimal quotient(Call call, BigDecimal dividend, BigDecimal divisor, int places) {
        requireRoom(call, places);
        return dividend.divide(divisor, places, RoundingMode.DOWN);
    }

    private static BigDecimal cut(BigDecimal number, int places) {
        return number.scale() > places ? number.setScale(places, RoundingMode.DOWN) : number;
    }

    private static void requireRoom(Call call, long digits) {
        if (digits > SMALL) {
            Blocks.requireRoom(call.heap(), digits);
        }
    }

    private static PhpString text(Call call, BigDecimal number, int places) {
        BigDecimal shown = cut(number, places);
        int written = Math.max(shown.scale(), 0);
        TextBuffer text = new TextBuffer(call.heap()).append(shown.toPlainString());
        return text.append(written == 0 && places > 0 ? "." : "")
                .repeat('0', places - written)
                .toExact();
    }
}
