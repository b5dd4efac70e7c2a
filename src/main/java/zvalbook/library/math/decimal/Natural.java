package zvalbook.library.math.decimal;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Host;

/**
 * A natural number in groups of nine decimal digits. Unlike a BigInteger it is read, written and shifted by digits in
 * linear time, and its long operations take an interrupt.
 */
final class Natural implements Comparable<Natural> {
    static final Natural ZERO = new Natural(new int[0]);
    static final Natural ONE = of(1);

    private static final int GROUP_DIGITS = 9;
    private static final int BASE = 1_000_000_000;
    private static final int[] POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000};

    /** With fewer groups than this in a factor, long multiplication is quicker than Karatsuba's. */
    private static final int KARATSUBA_GROUPS = 48;

    /** The lowest first. The highest is not zero. */
    private final int[] groups;

    private Natural(int[] groups) {
        int length = groups.length;
        while (length > 0 && groups[length - 1] == 0) {
            length--;
        }
        this.groups = length == groups.length ? groups : Arrays.copyOf(groups, length);
    }

    static Natural of(int number) {
        return new Natural(new int[] {number % BASE, number / BASE});
    }

    /** Reads the digits in a range, and passes over anything else. */
    static Natural parse(byte[] text, int from, int to) {
        int[] groups = new int[(to - from) / GROUP_DIGITS + 1];
        int place = 0;
        for (int at = to - 1; at >= from; at--) {
            if (Ascii.isDigit(text[at])) {
                groups[place / GROUP_DIGITS] += (text[at] - '0') * POWERS[place % GROUP_DIGITS];
                place++;
            }
        }
        return new Natural(groups);
    }

    /** The digits, with zeros in front up to a width. */
    byte[] print(int width) {
        byte[] text = new byte[Math.max(width, digits())];
        Arrays.fill(text, (byte) '0');
        for (int i = 0; i < groups.length; i++) {
            int at = text.length - i * GROUP_DIGITS;
            for (int rest = groups[i]; rest > 0; rest /= 10) {
                text[--at] = (byte) ('0' + rest % 10);
            }
        }
        return text;
    }

    BigInteger toBigInteger() {
        return new BigInteger(new String(print(1), StandardCharsets.ISO_8859_1));
    }

    boolean isZero() {
        return groups.length == 0;
    }

    /** Zero has none. */
    int digits() {
        if (isZero()) {
            return 0;
        }
        int highest = 1;
        while (highest < GROUP_DIGITS && groups[groups.length - 1] >= POWERS[highest]) {
            highest++;
        }
        return (groups.length - 1) * GROUP_DIGITS + highest;
    }

    int trailingZeros() {
        int zeros = 0;
        while (!isZero() && groups[zeros / GROUP_DIGITS] / POWERS[zeros % GROUP_DIGITS] % 10 == 0) {
            zeros++;
        }
        return zeros;
    }

    @Override
    public int compareTo(Natural other) {
        int order = Integer.compare(groups.length, other.groups.length);
        for (int i = groups.length - 1; order == 0 && i >= 0; i--) {
            order = Integer.compare(groups[i], other.groups[i]);
        }
        return order;
    }

    Natural plus(Natural other) {
        int[] sum = Arrays.copyOf(groups, Math.max(groups.length, other.groups.length) + 1);
        addInto(sum, 0, other.groups);
        return new Natural(sum);
    }

    /** The other is no larger. */
    Natural minus(Natural other) {
        int[] rest = groups.clone();
        int borrow = 0;
        for (int i = 0; i < other.groups.length || borrow > 0; i++) {
            int group = rest[i] - borrow - (i < other.groups.length ? other.groups[i] : 0);
            borrow = group < 0 ? 1 : 0;
            rest[i] = group + borrow * BASE;
        }
        return new Natural(rest);
    }

    /** Times a power of ten, or for a negative one divided and cut. */
    Natural shifted(int places) {
        if (places == 0 || isZero()) {
            return this;
        }
        int whole = Math.abs(places) / GROUP_DIGITS;
        int factor = POWERS[Math.abs(places) % GROUP_DIGITS];
        if (places < 0) {
            return part(whole, groups.length).dividedBy(factor);
        }
        int[] shifted = new int[whole + groups.length + 1];
        addProductInto(shifted, whole, groups, factor);
        return new Natural(shifted);
    }

    Natural times(Host host, Natural other) {
        if (groups.length < other.groups.length) {
            return other.times(host, this);
        }
        int[] product = new int[groups.length + other.groups.length];
        if (other.groups.length < KARATSUBA_GROUPS) {
            for (int i = 0; i < other.groups.length; i++) {
                host.pollInterrupt();
                addProductInto(product, i, groups, other.groups[i]);
            }
            return new Natural(product);
        }
        int half = (groups.length + 1) / 2;
        Natural low = part(0, half);
        Natural high = part(half, groups.length);
        if (other.groups.length <= half) {
            addInto(product, 0, low.times(host, other).groups);
            addInto(product, half, high.times(host, other).groups);
            return new Natural(product);
        }
        Natural otherLow = other.part(0, half);
        Natural otherHigh = other.part(half, groups.length);
        Natural lows = low.times(host, otherLow);
        Natural highs = high.times(host, otherHigh);
        Natural sums = low.plus(high).times(host, otherLow.plus(otherHigh));
        addInto(product, 0, lows.groups);
        addInto(product, half, sums.minus(lows).minus(highs).groups);
        addInto(product, 2 * half, highs.groups);
        return new Natural(product);
    }

    Natural power(Host host, long exponent) {
        Natural power = ONE;
        for (long bit = Long.highestOneBit(exponent); bit != 0; bit >>>= 1) {
            power = power.times(host, power);
            power = (exponent & bit) == 0 ? power : power.times(host, this);
        }
        return power;
    }

    /** Long division, which cuts the quotient. Both numbers are first scaled so that each group is easy to guess. */
    Natural dividedBy(Host host, Natural divisor) {
        int size = divisor.groups.length;
        if (size == 1 || size > groups.length) {
            return size == 1 ? dividedBy(divisor.groups[0]) : ZERO;
        }
        int scale = BASE / (divisor.groups[size - 1] + 1);
        int[] rest = new int[groups.length + 1];
        int[] scaled = new int[size];
        addProductInto(rest, 0, groups, scale);
        addProductInto(scaled, 0, divisor.groups, scale);
        int[] quotient = new int[groups.length - size + 1];
        for (int at = quotient.length - 1; at >= 0; at--) {
            host.pollInterrupt();
            long top = (long) rest[at + size] * BASE + rest[at + size - 1];
            int guess = (int) Math.min(top / scaled[size - 1], BASE - 1);
            subtractProductFrom(rest, at, scaled, guess);
            // The guess is at most two too large, which leaves the highest group negative.
            for (; rest[at + size] < 0; guess--) {
                addInto(rest, at, scaled);
            }
            quotient[at] = guess;
        }
        return new Natural(quotient);
    }

    private Natural dividedBy(int divisor) {
        int[] quotient = new int[groups.length];
        long rest = 0;
        for (int i = groups.length - 1; i >= 0; i--) {
            rest = rest * BASE + groups[i];
            quotient[i] = (int) (rest / divisor);
            rest %= divisor;
        }
        return new Natural(quotient);
    }

    private Natural part(int from, int to) {
        return from >= groups.length
                ? ZERO
                : new Natural(Arrays.copyOfRange(groups, from, Math.min(to, groups.length)));
    }

    private static void addInto(int[] target, int offset, int[] addend) {
        int carry = 0;
        for (int i = 0; i < addend.length || carry > 0; i++) {
            int group = target[offset + i] + carry + (i < addend.length ? addend[i] : 0);
            carry = group >= BASE ? 1 : 0;
            target[offset + i] = group - carry * BASE;
        }
    }

    /** The target has nothing yet in the group that the product may spill into. */
    private static void addProductInto(int[] target, int offset, int[] factor, int times) {
        long carry = 0;
        for (int i = 0; i < factor.length; i++) {
            long group = target[offset + i] + (long) factor[i] * times + carry;
            carry = group / BASE;
            target[offset + i] = (int) (group - carry * BASE);
        }
        if (carry > 0) {
            target[offset + factor.length] = (int) carry;
        }
    }

    private static void subtractProductFrom(int[] target, int offset, int[] factor, int times) {
        long borrow = 0;
        for (int i = 0; i < factor.length; i++) {
            long lacking = (long) factor[i] * times + borrow - target[offset + i];
            borrow = (lacking + BASE - 1) / BASE;
            target[offset + i] = (int) (borrow * BASE - lacking);
        }
        target[offset + factor.length] -= (int) borrow;
    }
}
