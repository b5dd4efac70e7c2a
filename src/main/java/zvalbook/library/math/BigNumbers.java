package zvalbook.library.math;

import java.math.BigInteger;
import zvalbook.operators.Host;

/** BigInteger's slow operations, cut into steps that are short enough for an interrupt to come between them. */
final class BigNumbers {
    /** BigInteger is left alone with numbers up to this size, for which it needs some milliseconds. */
    private static final int STEP_BITS = 1 << 17;

    private static final int STEP_DIGITS = 1 << 12;
    private static final int MODULAR_STEP_BITS = 1 << 12;

    /** More than the divisor's cut bits can take away from a quotient. */
    private static final int GUARD_BITS = 8;

    private final Host host;

    BigNumbers(Host host) {
        this.host = host;
    }

    /** Karatsuba's three products of halves. */
    BigInteger multiply(BigInteger left, BigInteger right) {
        host.pollInterrupt();
        int longer = Math.max(left.bitLength(), right.bitLength());
        if (longer <= STEP_BITS || Math.min(left.bitLength(), right.bitLength()) <= Long.SIZE) {
            return left.multiply(right);
        }
        int half = longer / 2;
        BigInteger high = multiply(left.shiftRight(half), right.shiftRight(half));
        BigInteger low = multiply(lowBits(left, half), lowBits(right, half));
        BigInteger middle = multiply(
                        left.shiftRight(half).add(lowBits(left, half)),
                        right.shiftRight(half).add(lowBits(right, half)))
                .subtract(high)
                .subtract(low);
        return high.shiftLeft(half).add(middle).shiftLeft(half).add(low);
    }

    /** Rounds towards zero. */
    BigInteger divide(BigInteger dividend, BigInteger divisor) {
        BigInteger quotient = division(dividend.abs(), divisor.abs()).quotient;
        return dividend.signum() == divisor.signum() ? quotient : quotient.negate();
    }

    BigInteger power(BigInteger base, long times) {
        BigInteger power = BigInteger.ONE;
        for (long bit = Long.highestOneBit(times); bit != 0; bit >>>= 1) {
            power = multiply(power, power);
            power = (times & bit) == 0 ? power : multiply(power, base);
        }
        return power;
    }

    /** Times a power of ten, or for a negative one divided and cut. */
    BigInteger shiftDigits(BigInteger number, long digits) {
        if (digits == 0 || number.signum() == 0) {
            return number;
        }
        BigInteger factor = power(BigInteger.TEN, Math.abs(digits));
        return digits > 0 ? multiply(number, factor) : divide(number, factor);
    }

    /** No argument is negative. */
    BigInteger modPow(BigInteger base, BigInteger times, BigInteger modulus) {
        BigInteger reduced = division(base, modulus).rest;
        if (times.bitLength() <= MODULAR_STEP_BITS && modulus.bitLength() <= MODULAR_STEP_BITS) {
            return reduced.modPow(times, modulus);
        }
        BigInteger power = BigInteger.ONE.mod(modulus);
        for (int bit = times.bitLength() - 1; bit >= 0; bit--) {
            power = division(multiply(power, power), modulus).rest;
            power = times.testBit(bit) ? division(multiply(power, reduced), modulus).rest : power;
        }
        return power;
    }

    /** Newton's step from the root of the upper half of the bits; BigInteger.sqrt takes thousands of steps on Java 17. */
    BigInteger squareRoot(BigInteger square) {
        if (square.bitLength() < Long.SIZE) {
            return square.sqrt();
        }
        int shift = square.bitLength() / 4 - 1;
        BigInteger guess =
                squareRoot(square.shiftRight(2 * shift)).add(BigInteger.ONE).shiftLeft(shift);
        BigInteger root = guess.add(divide(square, guess)).shiftRight(1);
        while (multiply(root, root).compareTo(square) > 0) {
            root = root.subtract(BigInteger.ONE);
        }
        return root;
    }

    /** One or more digits, without a sign. */
    BigInteger parse(String digits) {
        if (digits.length() <= STEP_DIGITS) {
            return new BigInteger(digits);
        }
        int half = digits.length() / 2;
        return shiftDigits(parse(digits.substring(0, half)), digits.length() - half)
                .add(parse(digits.substring(half)));
    }

    /** The digits of a number that is not negative, with zeros in front up to a width. */
    String print(BigInteger number, int width) {
        if (number.bitLength() <= STEP_BITS) {
            String digits = number.toString();
            return "0".repeat(Math.max(0, width - digits.length())) + digits;
        }
        int half = (int) (number.bitLength() * Math.log10(2) / 2);
        Division parts = division(number, power(BigInteger.TEN, half));
        return print(parts.quotient, width - half) + print(parts.rest, half);
    }

    private record Division(BigInteger quotient, BigInteger rest) {}

    /** Neither is negative. */
    private Division division(BigInteger dividend, BigInteger divisor) {
        host.pollInterrupt();
        int quotientBits = dividend.bitLength() - divisor.bitLength();
        if (dividend.bitLength() <= STEP_BITS || quotientBits <= Long.SIZE) {
            BigInteger[] parts = dividend.divideAndRemainder(divisor);
            return new Division(parts[0], parts[1]);
        }
        int idle = divisor.bitLength() - quotientBits - GUARD_BITS;
        if (idle > 0) {
            // The low bits of a long divisor change a short quotient by at most one.
            BigInteger guess = division(dividend.shiftRight(idle), divisor.shiftRight(idle)).quotient;
            BigInteger rest = dividend.subtract(multiply(guess, divisor));
            return rest.signum() < 0
                    ? new Division(guess.subtract(BigInteger.ONE), rest.add(divisor))
                    : new Division(guess, rest);
        }
        int half = quotientBits / 2;
        Division upper = division(dividend.shiftRight(half), divisor);
        Division lower = division(upper.rest.shiftLeft(half).add(lowBits(dividend, half)), divisor);
        return new Division(upper.quotient.shiftLeft(half).add(lower.quotient), lower.rest);
    }

    private static BigInteger lowBits(BigInteger number, int bits) {
        return number.subtract(number.shiftRight(bits).shiftLeft(bits));
    }
}
