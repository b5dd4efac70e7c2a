package zvalbook.library.random.generators;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Blackman and Vigna's xoshiro256**. */
public final class Xoshiro implements SeededSource {
    /** The polynomials that skip 2 to the 128th and 2 to the 192nd numbers. */
    private static final long[] JUMP = {
        0x180ec6d33cfd0abaL, 0xd5a61266f0c9392cL, 0xa9582618e03fc9aaL, 0x39abdc4529b1661cL
    };

    private static final long[] LONG_JUMP = {
        0x76e15d3efefdcbbfL, 0xc5004e441c522fb3L, 0x77710069854ee241L, 0x39109bb02acbe635L
    };

    private long[] state = new long[4];

    /** Its authors fill the state from SplitMix64, which is the JDK's SplittableRandom. */
    public void seed(long seed) {
        SplittableRandom splitMix = new SplittableRandom(seed);
        Arrays.setAll(state, i -> splitMix.nextLong());
    }

    @Override
    public long next() {
        long result = Long.rotateLeft(state[1] * 5, 7) * 9;
        long shifted = state[1] << 17;
        state[2] ^= state[0];
        state[3] ^= state[1];
        state[1] ^= state[2];
        state[0] ^= state[3];
        state[2] ^= shifted;
        state[3] = Long.rotateLeft(state[3], 45);
        return result;
    }

    public void jump(boolean far) {
        long[] polynomial = far ? LONG_JUMP : JUMP;
        long[] sum = new long[state.length];
        for (int bit = 0; bit < polynomial.length * Long.SIZE; bit++) {
            if ((polynomial[bit / Long.SIZE] >>> (bit % Long.SIZE) & 1) != 0) {
                Arrays.setAll(sum, i -> sum[i] ^ state[i]);
            }
            next();
        }
        state = sum;
    }

    @Override
    public long[] state() {
        return state.clone();
    }

    /** It would never leave a state of zeros. */
    @Override
    public boolean restore(long[] words) {
        if (Arrays.stream(words).allMatch(word -> word == 0)) {
            return false;
        }
        state = words.clone();
        return true;
    }
}
