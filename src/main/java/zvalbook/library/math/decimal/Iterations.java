package zvalbook.library.math.decimal;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;

/** The square root and the modular power, which take the steps that libbcmath takes, and so as much memory. */
final class Iterations {
    private static final int FIRST_PLACES = 3;

    /** After so many squarings the numbers have reached their full length, and the peak with them. */
    private static final int SQUARINGS_THAT_COUNT = 40;

    /** For numbers up to this length BigInteger needs only milliseconds, in which it takes no interrupt. */
    private static final int QUICK_DIGITS = 1300;

    private Iterations() {}

    /** Newton's method, which triples the places whenever the guess has settled. The square is above zero. */
    static Decimal squareRoot(Calculator calculator, Decimal square, int scale) {
        int order = square.compareSize(Decimal.ONE);
        if (order == 0) {
            return calculator.replace(square, Decimal.ONE);
        }
        int wanted = Math.max(scale, square.scale());
        Decimal half = calculator.stored(new Decimal(false, Natural.of(5), 1, null));
        Decimal guess = order < 0 ? Decimal.ONE : firstGuess(calculator, square, half);
        long places = order < 0 ? square.scale() : FIRST_PLACES;
        Decimal previous = Decimal.ZERO;
        Decimal change = Decimal.ZERO;
        while (true) {
            int now = (int) Math.min(places, Integer.MAX_VALUE - 1);
            previous = calculator.replace(previous, guess);
            guess = calculator.divide(square, previous, now);
            guess = calculator.replace(guess, calculator.add(guess, previous, 0));
            guess = calculator.replace(guess, calculator.multiply(guess, half, now));
            change = calculator.replace(change, calculator.subtract(guess, previous, now + 1));
            if (change.cut(now).digits().compareTo(Natural.ONE) <= 0) {
                if (places > wanted) {
                    calculator.free(square);
                    Decimal root = calculator.divide(guess, Decimal.ONE, wanted);
                    calculator.free(guess, previous, half, change);
                    return root;
                }
                places = Math.min(3 * places, wanted + 1L);
            }
        }
    }

    /** The power of ten that has half as many digits. */
    private static Decimal firstGuess(Calculator calculator, Decimal square, Decimal half) {
        Decimal ten = calculator.stored(new Decimal(false, Natural.of(10), 0, null));
        Decimal length = calculator.stored(new Decimal(false, Natural.of(square.wholeLength()), 0, null));
        Decimal exponent = calculator.replace(length, calculator.multiply(length, half, 0));
        Decimal guess = square.wholeLength() < 2 ? Decimal.ONE : calculator.raise(ten, square.wholeLength() / 2);
        calculator.free(ten, exponent);
        return guess;
    }

    /** Squares and multiplies from the exponent's lowest bit up. All three are whole numbers. */
    static Decimal modularPower(Calculator calculator, Decimal base, Decimal exponent, Decimal modulus, int scale) {
        if (modulus.compareSize(Decimal.ONE) == 0) {
            return calculator.zero(scale);
        }
        boolean isQuick = exponent.length() <= QUICK_DIGITS && modulus.length() <= QUICK_DIGITS;
        Decimal result = Decimal.ONE;
        Decimal square = base.shared();
        Decimal bits = exponent.shared();
        Decimal bit = Decimal.ZERO;
        for (int squarings = 0; !bits.isZero(); squarings++) {
            if (isQuick && squarings == SQUARINGS_THAT_COUNT) {
                calculator.free(square, bits, bit);
                return finishQuickly(result, square, bits, modulus);
            }
            Decimal higher = calculator.divide(bits, Decimal.TWO, 0);
            bit = calculator.replace(bit, calculator.remainder(bits, Decimal.TWO, higher.shared(), 0));
            bits = calculator.replace(bits, higher);
            if (!bit.isZero()) {
                result = calculator.replace(result, calculator.multiply(result, square, scale));
                result = calculator.replace(result, calculator.modulo(result, modulus, scale));
            }
            square = calculator.replace(square, calculator.multiply(square, square, scale));
            square = calculator.replace(square, calculator.modulo(square, modulus, scale));
        }
        calculator.free(square, bits, bit);
        return result;
    }

    private static Decimal finishQuickly(Decimal result, Decimal square, Decimal bits, Decimal modulus) {
        BigInteger divisor = whole(modulus);
        BigInteger rest = whole(square)
                .modPow(whole(bits), divisor)
                .multiply(whole(result))
                .mod(divisor);
        byte[] text = rest.toString().getBytes(StandardCharsets.ISO_8859_1);
        return new Decimal(result.isNegative(), Natural.parse(text, 0, text.length), 0, null);
    }

    private static BigInteger whole(Decimal number) {
        return number.digitsAt(0).toBigInteger();
    }
}
