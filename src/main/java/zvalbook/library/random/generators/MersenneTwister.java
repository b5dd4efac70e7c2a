package zvalbook.library.random.generators;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import zvalbook.operators.Conversion;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.bind.Call;

/** Matsumoto and Nishimura's MT19937, the generator behind mt_rand(), rand() and the shuffles. */
public final class MersenneTwister implements SeededSource {
    public static final int WORDS = 624;

    private static final int DISTANCE = 397;
    private static final int TWIST = 0x9908b0df;

    private final int[] state = new int[WORDS];
    private int next;

    /** Whether it repeats the mistake that PHP made in the twist until 7.1. */
    private boolean legacy;

    /** The generator of the VM that makes this call. */
    public static MersenneTwister of(Call call) {
        return call.state(MersenneTwister.class, () -> {
            MersenneTwister generator = new MersenneTwister();
            generator.seed(ThreadLocalRandom.current().nextInt(), false);
            return generator;
        });
    }

    public void seed(int seed, boolean legacyTwist) {
        legacy = legacyTwist;
        state[0] = seed;
        for (int i = 1; i < WORDS; i++) {
            state[i] = 1812433253 * (state[i - 1] ^ (state[i - 1] >>> 30)) + i;
        }
        twist();
    }

    @Override
    public long next() {
        if (next == WORDS) {
            twist();
        }
        int word = state[next++];
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return Integer.toUnsignedLong(word ^ (word >>> 18));
    }

    @Override
    public int lastSize() {
        return Integer.BYTES;
    }

    /** As {@link #between}, but in the legacy mode with the biased scaling of that time. */
    public long scaledBetween(Host host, long min, long max) {
        if (!legacy) {
            return between(host, min, max);
        }
        double fraction = (double) (next() >> 1) / (Integer.MAX_VALUE + 1.0);
        return min + Conversion.wrapToLong(((double) max - (double) min + 1) * fraction);
    }

    /** The words, then the position and the mode. */
    @Override
    public long[] state() {
        long[] words = new long[WORDS + 2];
        Arrays.setAll(words, i -> i < WORDS ? Integer.toUnsignedLong(state[i]) : next);
        words[WORDS + 1] = legacy ? 1 : 0;
        return words;
    }

    @Override
    public boolean restore(long[] words) {
        if (words[WORDS] < 0 || words[WORDS] > WORDS || words[WORDS + 1] >>> 1 != 0) {
            return false;
        }
        Arrays.setAll(state, i -> (int) words[i]);
        next = (int) words[WORDS];
        legacy = words[WORDS + 1] == 1;
        return true;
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
