package zvalbook.library.random.generators;

/** O'Neill's PCG with 128 bits of state, one stream, and the output function XSL RR. */
public final class Pcg implements SeededSource {
    /** An integer modulo 2 to the 128th. */
    private record Wide(long high, long low) {
        Wide plus(Wide other) {
            long sum = low + other.low;
            return new Wide(high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0), sum);
        }

        Wide times(Wide other) {
            long carry = Math.multiplyHigh(low, other.low) + ((low >> 63) & other.low) + ((other.low >> 63) & low);
            return new Wide(carry + high * other.low + low * other.high, low * other.low);
        }
    }

    private static final Wide MULTIPLIER = new Wide(2549297995355413924L, 4865540595714422341L);
    private static final Wide INCREMENT = new Wide(6364136223846793005L, 1442695040888963407L);
    private static final Wide ONE = new Wide(0, 1);

    private Wide state = new Wide(0, 0);

    public void seed(long high, long low) {
        state = INCREMENT.plus(new Wide(high, low));
        jump(1);
    }

    @Override
    public long next() {
        state = state.times(MULTIPLIER).plus(INCREMENT);
        return Long.rotateRight(state.high ^ state.low, (int) (state.high >>> 58));
    }

    /** Skips so many numbers, by squaring the step once for each bit. */
    public void jump(long count) {
        Wide multiplier = MULTIPLIER;
        Wide increment = INCREMENT;
        for (long left = count; left != 0; left >>>= 1) {
            if ((left & 1) != 0) {
                state = state.times(multiplier).plus(increment);
            }
            increment = multiplier.plus(ONE).times(increment);
            multiplier = multiplier.times(multiplier);
        }
    }

    @Override
    public long[] state() {
        return new long[] {state.high, state.low};
    }

    @Override
    public boolean restore(long[] words) {
        state = new Wide(words[0], words[1]);
        return true;
    }
}
