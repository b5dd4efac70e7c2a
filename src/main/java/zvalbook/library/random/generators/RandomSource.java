package zvalbook.library.random.generators;

import zvalbook.operators.Host;

/** A source of random bits, as a {@code php_random_algo} is, with the ways in which PHP draws numbers from one. */
public interface RandomSource {
    /** After so many useless draws in a row, the source counts as broken. */
    int ATTEMPTS = 50;

    /** The next bits, of which the low {@link #lastSize} bytes count. */
    long next();

    /** From 1 to 8. */
    default int lastSize() {
        return Long.BYTES;
    }

    /** At least so many bytes, from as many draws as that takes, the first in the low ones. */
    default long gather(int bytes) {
        long bits = next();
        for (int size = lastSize(); size < bytes; size += lastSize()) {
            bits |= next() << (size * Byte.SIZE);
        }
        return bits;
    }

    /** A number from min to max inclusive: {@code php_random_range}. */
    default long between(Host host, long min, long max) {
        long span = max - min;
        return min + upTo(host, span, span >>> Integer.SIZE == 0 ? Integer.BYTES : Long.BYTES);
    }

    /** An unsigned number up to {@code highest}. Draws that would favour the low numbers are thrown away. */
    default long upTo(Host host, long highest, int bytes) {
        long mask = -1L >>> (Long.SIZE - bytes * Byte.SIZE);
        long count = highest + 1;
        long drawn = gather(bytes) & mask;
        if ((count & highest) == 0) {
            return drawn & highest;
        }
        long ceiling = mask - remainder(mask, count) - 1;
        for (int failures = 1; Long.compareUnsigned(drawn, ceiling) > 0; failures++) {
            checkFailures(host, failures);
            drawn = gather(bytes) & mask;
        }
        return remainder(drawn, count);
    }

    /** Shuffles from the end, as Fisher and Yates do. */
    default void shuffle(Host host, byte[] text) {
        for (int last = text.length - 1; last > 0; last--) {
            host.pollInterrupt();
            int other = (int) between(host, 0, last);
            byte moved = text[last];
            text[last] = text[other];
            text[other] = moved;
        }
    }

    static void checkFailures(Host host, int inARow) {
        if (inARow > ATTEMPTS) {
            throw broken(host, "Failed to generate an acceptable random number in " + ATTEMPTS + " attempts");
        }
    }

    static RuntimeException broken(Host host, String message) {
        return host.error("Random\\BrokenRandomEngineError", message);
    }

    /** Long.remainderUnsigned goes through BigInteger on some JDKs. */
    private static long remainder(long unsigned, long count) {
        return (unsigned | count) >= 0 ? unsigned % count : Long.remainderUnsigned(unsigned, count);
    }
}
