package zvalbook.library.math;

import java.util.concurrent.ThreadLocalRandom;
import zvalbook.vm.runtime.bind.Call;

/** MT19937, the generator behind mt_rand(), rand() and the shuffles. A seed gives the same numbers as it does in PHP. */
public final class MersenneTwister {
    private static final int WORDS = 624;
    private static final int DISTANCE = 397;
    private static final int TWIST = 0x9908b0df;
    private static final long WORD_MAX = 0xffffffffL;

    private final int[] state = new int[WORDS];
    private int next;

    /** Whether it repeats the mistake that PHP made in the twist until 7.1. */
    private boolean legacy;

    private MersenneTwister() {
        seed(ThreadLocalRandom.current().nextInt(), false);
    }

    /** The generator of the VM that makes this call. */
    public static MersenneTwister of(Call call) {
        return call.state(MersenneTwister.class, MersenneTwister::new);
    }

    void seed(int seed, boolean legacyTwist) {
        legacy = legacyTwist;
        state[0] = seed;
        for (int i = 1; i < WORDS; i++) {
            state[i] = 1812433253 * (state[i - 1] ^ (state[i - 1] >>> 30)) + i;
        }
        next = WORDS;
    }

    boolean isLegacy() {
        return legacy;
    }

    /** Thirty-two random bits. */
    long nextWord() {
        if (next == WORDS) {
            twist();
        }
        int word = state[next++];
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return Integer.toUnsignedLong(word ^ (word >>> 18));
    }

    /** A number from min to max inclusive. Draws that would favour the low numbers are thrown away. */
    public long between(long min, long max) {
        long span = max - min;
        boolean wide = span < 0 || span > WORD_MAX;
        long highest = wide ? -1 : WORD_MAX;
        long count = span + 1;
        if ((count & span) == 0) {
            return min + (draw(wide) & span);
        }
        long ceiling = highest - remainder(highest, count) - 1;
        long drawn = draw(wide);
        while (Long.compareUnsigned(drawn, ceiling) > 0) {
            drawn = draw(wide);
        }
        return min + remainder(drawn, count);
    }

    private static long remainder(long unsigned, long count) {
        return (unsigned | count) >= 0 ? unsigned % count : Long.remainderUnsigned(unsigned, count);
    }

    private long draw(boolean wide) {
        return wide ? nextWord() | (nextWord() << Integer.SIZE) : nextWord();
    }

    private void twist() {
        for (int i = 0; i < WORDS; i++) {
            int following = state[(i + 1) % WORDS];
            int mixed = (state[i] & Integer.MIN_VALUE) | (following & Integer.MAX_VALUE);
            int odd = (legacy ? state[i] : following) & 1;
            state[i] = state[(i + DISTANCE) % WORDS] ^ (mixed >>> 1) ^ (-odd & TWIST);
        }
        next = 0;
    }
}
