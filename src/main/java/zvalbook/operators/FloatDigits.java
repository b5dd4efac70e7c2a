package zvalbook.operators;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * The decimal digits of a finite float's magnitude, correctly rounded: the value is 0.{@code digits} times ten to the
 * power {@code point}. There are no trailing zeros, and zero is the digit 0 with the point at 1.
 */
public record FloatDigits(String digits, int point) {
    /** Seventeen digits tell any two floats apart, and four times that many still fit a long. */
    static final int EXACT_DIGITS = 17;

    private static final FloatDigits ZERO = new FloatDigits("0", 1);
    private static final int FRACTION_BITS = 52;
    private static final long HIDDEN_BIT = 1L << FRACTION_BITS;
    private static final long[] POWERS_OF_TEN = powers(10, 18);
    private static final long[] POWERS_OF_FIVE = powers(5, 27);

    /** The fewest digits that read back as the same float, and of those the closest. */
    public static FloatDigits shortest(double value) {
        if (value == 0) {
            return ZERO;
        }
        int scale = scaleFor(value);
        long mantissa = mantissa(value);
        int exponent = exponent(value);

        // Everything between the midpoints to the two neighbours reads back as this float; the midpoints themselves do
        // if the mantissa is even. Below a power of two the neighbour is twice as near.
        long below = mantissa == HIDDEN_BIT && Math.abs(value) > Double.MIN_NORMAL ? 1 : 2;
        long exclusive = mantissa & 1;
        long low = (quarters(4 * mantissa - below, exponent - 2, scale) + exclusive + 3) / 4;
        long high = (quarters(4 * mantissa + 2, exponent - 2, scale) - exclusive) / 4;
        int dropped = 0;
        while ((low + 9) / 10 <= high / 10) {
            low = (low + 9) / 10;
            high /= 10;
            dropped++;
        }
        long nearest = roundHalfEven(quarters(mantissa, exponent, scale), dropped);
        return of(Math.max(low, Math.min(high, nearest)), dropped - scale);
    }

    /** Rounded to a number of significant digits, at least one. */
    public static FloatDigits significant(double value, int count) {
        if (value == 0) {
            return ZERO;
        }
        if (count > EXACT_DIGITS) {
            return of(new BigDecimal(value).round(new MathContext(count, RoundingMode.HALF_EVEN)));
        }
        int scale = scaleFor(value);
        long quarters = quarters(mantissa(value), exponent(value), scale);
        int dropped = EXACT_DIGITS - count + (quarters / 4 >= POWERS_OF_TEN[EXACT_DIGITS] ? 1 : 0);
        return of(roundHalfEven(quarters, dropped), dropped - scale);
    }

    /** Rounded to a number of places after the decimal point. */
    public static FloatDigits fixed(double value, int places) {
        if (value == 0) {
            return ZERO;
        }
        int scale = scaleFor(value);
        int dropped = scale - places;
        if (dropped < 0) {
            return of(new BigDecimal(value).setScale(places, RoundingMode.HALF_EVEN));
        }
        if (dropped >= POWERS_OF_TEN.length) {
            return ZERO;
        }
        return of(roundHalfEven(quarters(mantissa(value), exponent(value), scale), dropped), -places);
    }

    public boolean isZero() {
        return digits.charAt(0) == '0';
    }

    /** The digit at an index, with zeros on either side of those that are kept. */
    public char digitAt(int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }

    private static FloatDigits of(long significand, int exponent) {
        if (significand == 0) {
            return ZERO;
        }
        String text = Long.toString(significand);
        int end = text.length();
        while (text.charAt(end - 1) == '0') {
            end--;
        }
        return new FloatDigits(text.substring(0, end), text.length() + exponent);
    }

    private static FloatDigits of(BigDecimal exact) {
        BigDecimal magnitude = exact.abs().stripTrailingZeros();
        return new FloatDigits(magnitude.unscaledValue().toString(), magnitude.precision() - magnitude.scale());
    }

    private static long mantissa(double value) {
        long fraction = Double.doubleToRawLongBits(value) & (HIDDEN_BIT - 1);
        return Math.abs(value) < Double.MIN_NORMAL ? fraction : fraction | HIDDEN_BIT;
    }

    private static int exponent(double value) {
        return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - FRACTION_BITS;
    }

    /** The power of ten that brings a float to between 10^16 and 2 * 10^17. */
    private static int scaleFor(double value) {
        int log2 = exponent(value) + Long.SIZE - 1 - Long.numberOfLeadingZeros(mantissa(value));
        return EXACT_DIGITS - 1 - (int) Math.floor(log2 * 0.3010299956639812);
    }

    /**
     * Counts the quarters in mantissa * 2^exponent * 10^scale. An inexact count is made odd, which keeps all that
     * rounding needs: whether the value is whole, exactly half way, or to one side.
     */
    private static long quarters(long mantissa, int exponent, int scale) {
        int shift = -(exponent + scale + 2);
        if (scale < 0 || scale >= POWERS_OF_FIVE.length || shift >= Long.SIZE) {
            return quartersOfExtreme(mantissa, -shift, scale);
        }
        long low = mantissa * POWERS_OF_FIVE[scale];
        if (shift <= 0) {
            return low << -shift;
        }
        long high = Math.multiplyHigh(mantissa, POWERS_OF_FIVE[scale]);
        return (high << (Long.SIZE - shift)) | (low >>> shift) | ((low << (Long.SIZE - shift)) == 0 ? 0 : 1);
    }

    private static long quartersOfExtreme(long mantissa, int twos, int fives) {
        BigInteger five = BigInteger.valueOf(5);
        BigInteger numerator = five.pow(Math.max(fives, 0)).multiply(BigInteger.valueOf(mantissa));
        BigInteger denominator = five.pow(Math.max(-fives, 0)).shiftLeft(Math.max(-twos, 0));
        BigInteger[] division = numerator.shiftLeft(Math.max(twos, 0)).divideAndRemainder(denominator);
        return division[0].longValue() | division[1].signum();
    }

    private static long roundHalfEven(long quarters, int droppedDigits) {
        long unit = 4 * POWERS_OF_TEN[droppedDigits];
        long whole = quarters / unit;
        long beyondHalf = quarters - whole * unit - unit / 2;
        return beyondHalf > 0 || (beyondHalf == 0 && (whole & 1) == 1) ? whole + 1 : whole;
    }

    private static long[] powers(long base, int highest) {
        long[] powers = new long[highest + 1];
        powers[0] = 1;
        for (int i = 1; i <= highest; i++) {
            powers[i] = powers[i - 1] * base;
        }
        return powers;
    }
}
