package zvalbook.library.math;

import java.math.BigDecimal;
import java.math.BigInteger;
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
        return text(call, sum(call, number(call, 1, left), number(call, 2, right)), places);
    }

    @Builtin("bcsub" + TWO_NUMBERS + "string")
    static PhpString bcsub(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        return text(
                call, sum(call, number(call, 1, left), number(call, 2, right).negate()), places);
    }

    @Builtin("bcmul" + TWO_NUMBERS + "string")
    static PhpString bcmul(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        return text(call, product(call, number(call, 1, left), number(call, 2, right)), places);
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
        BigDecimal whole = product(call, quotient(call, dividend, divisor, 0), divisor);
        return text(call, sum(call, dividend, whole.negate()), places);
    }

    @Builtin("bccomp" + TWO_NUMBERS + "int")
    static long bccomp(Call call, PhpString left, PhpString right, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        BigDecimal first = cut(call, number(call, 1, left), places);
        return sum(call, first, cut(call, number(call, 2, right), places).negate())
                .signum();
    }

    @Builtin("bcpow(string $num, string $exponent, ?int $scale = null): string")
    static PhpString bcpow(Call call, PhpString number, PhpString exponent, @Nullable Long scale) {
        int places = scale(call, 3, scale);
        BigDecimal base = number(call, 1, number);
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
        boolean isUnit = base.scale() == 0 && base.unscaledValue().abs().equals(BigInteger.ONE);
        if (times.signum() > 0 && (base.signum() == 0 || isUnit)) {
            return times.testBit(0) ? base : base.abs();
        }
        double digitsEach = Math.max(base.unscaledValue().bitLength() * Math.log10(2), base.scale());
        double digits = digitsEach * times.doubleValue();
        if (digits > Integer.MAX_VALUE / 4.0) {
            throw call.valueError(2, "exponent is too large, the number of digits overflowed");
        }
        requireRoom(call, (long) digits);
        return new BigDecimal(
                new BigNumbers(call).power(base.unscaledValue(), times.longValue()), base.scale() * times.intValue());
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
        BigInteger rest = new BigNumbers(call).modPow(base.abs(), times, divisor.abs());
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
        BigInteger root = new BigNumbers(call).squareRoot(digitsAt(call, square, 2L * places));
        return text(call, new BigDecimal(root, places), places);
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

    /** Has no zeros at the end of its fraction. */
    private static BigDecimal number(Call call, int position, PhpString text) {
        StringBuilder digits = new StringBuilder("0");
        int point = -1;
        for (int i = 0; i < text.length(); i++) {
            int c = text.byteAt(i);
            if (Ascii.isDigit(c)) {
                digits.append((char) c);
            } else if (c == '.' && point < 0) {
                point = digits.length();
            } else if (i > 0 || (c != '-' && c != '+')) {
                throw call.valueError(position, "is not well-formed");
            }
        }
        int end = digits.length();
        point = point < 0 ? end : point;
        while (end > point && digits.charAt(end - 1) == '0') {
            end--;
        }
        BigInteger value = new BigNumbers(call).parse(digits.substring(0, end));
        return new BigDecimal(value.signum() > 0 && text.byteAt(0) == '-' ? value.negate() : value, end - point);
    }

    private static BigInteger integer(Call call, int position, BigDecimal number) {
        if (number.scale() > 0) {
            throw call.valueError(position, "cannot have a fractional part");
        }
        return number.unscaledValue();
    }

    private static BigDecimal nonZero(Call call, BigDecimal divisor, String message) {
        if (divisor.signum() == 0) {
            throw call.error("DivisionByZeroError", message);
        }
        return divisor;
    }

    private static BigDecimal quotient(Call call, BigDecimal dividend, BigDecimal divisor, int places) {
        requireRoom(call, places);
        BigInteger scaled = digitsAt(call, dividend, (long) places + divisor.scale());
        return new BigDecimal(new BigNumbers(call).divide(scaled, divisor.unscaledValue()), places);
    }

    private static BigDecimal sum(Call call, BigDecimal left, BigDecimal right) {
        int places = Math.max(left.scale(), right.scale());
        return new BigDecimal(digitsAt(call, left, places).add(digitsAt(call, right, places)), places);
    }

    private static BigDecimal product(Call call, BigDecimal left, BigDecimal right) {
        return new BigDecimal(
                new BigNumbers(call).multiply(left.unscaledValue(), right.unscaledValue()),
                left.scale() + right.scale());
    }

    private static BigDecimal cut(Call call, BigDecimal number, int places) {
        return number.scale() > places ? new BigDecimal(digitsAt(call, number, places), places) : number;
    }

    /** The number's digits as an integer, cut or filled to so many places. */
    private static BigInteger digitsAt(Call call, BigDecimal number, long places) {
        return new BigNumbers(call).shiftDigits(number.unscaledValue(), places - number.scale());
    }

    private static void requireRoom(Call call, long digits) {
        if (digits > SMALL) {
            Blocks.requireRoom(call.heap(), digits);
        }
    }

    private static PhpString text(Call call, BigDecimal number, int places) {
        BigDecimal shown = cut(call, number, places);
        int written = shown.scale();
        String digits = new BigNumbers(call).print(shown.unscaledValue().abs(), written + 1);
        return new TextBuffer(call.heap())
                .append(shown.signum() < 0 ? "-" : "")
                .append(digits.substring(0, digits.length() - written))
                .append(places > 0 ? "." : "")
                .append(digits.substring(digits.length() - written))
                .repeat('0', places - written)
                .toExact();
    }
}
