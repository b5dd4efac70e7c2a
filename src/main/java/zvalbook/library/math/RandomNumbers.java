package zvalbook.library.math;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinClass;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Random numbers: those that a seed repeats, and secure ones. */
@BuiltinClass("namespace Random; class RandomException extends \\Exception {}")
final class RandomNumbers {
    @BuiltinConstant
    static final int MT_RAND_MT19937 = 0;

    @BuiltinConstant
    static final int MT_RAND_PHP = 1;

    private static final int BYTES_BETWEEN_POLLS = 1 << 16;

    private RandomNumbers() {}

    @Builtin(value = "mt_srand(?int $seed = null, int $mode = MT_RAND_MT19937): void", aliases = "srand")
    static void mtSrand(Call call, @Nullable Long seed, long mode) {
        if (mode == MT_RAND_PHP) {
            call.deprecated("The MT_RAND_PHP variant of Mt19937 is deprecated");
        }
        int chosen = seed == null ? ThreadLocalRandom.current().nextInt() : seed.intValue();
        MersenneTwister.of(call).seed(chosen, mode == MT_RAND_PHP);
    }

    @Builtin(value = "mt_getrandmax(): int", aliases = "getrandmax")
    static long mtGetrandmax() {
        return Integer.MAX_VALUE;
    }

    @Builtin("mt_rand(int $min = UNKNOWN, int $max = UNKNOWN): int")
    static long mtRand(Call call, @Nullable Long min, @Nullable Long max) {
        if (min != null && max != null && max < min) {
            throw call.valueError(2, "must be greater than or equal to argument #1 ($min)");
        }
        return rand(call, min, max);
    }

    @Builtin("rand(int $min = UNKNOWN, int $max = UNKNOWN): int")
    static long rand(Call call, @Nullable Long min, @Nullable Long max) {
        MersenneTwister generator = MersenneTwister.of(call);
        if (min == null && max == null) {
            return generator.nextWord() >> 1;
        }
        if (min == null || max == null) {
            throw call.error(ArgumentMessages.wrongCount(call.functionName(), "exactly", 2, 1));
        }
        long low = Math.min(min, max);
        long high = Math.max(min, max);
        if (generator.isLegacy()) {
            double fraction = (double) (generator.nextWord() >> 1) / (Integer.MAX_VALUE + 1.0);
            return low + Conversion.wrapToLong(((double) high - (double) low + 1) * fraction);
        }
        return generator.between(low, high);
    }

    @Builtin("random_int(int $min, int $max): int")
    static long randomInt(Call call, long min, long max) {
        if (min > max) {
            throw call.valueError(1, "must be less than or equal to argument #2 ($max)");
        }
        SecureRandom source = call.state(SecureRandom.class, SecureRandom::new);
        if (max < Long.MAX_VALUE) {
            return source.nextLong(min, max + 1);
        }
        return min == Long.MIN_VALUE ? source.nextLong() : source.nextLong(min - 1, max) + 1;
    }

    @Builtin("random_bytes(int $length): string")
    static PhpString randomBytes(Call call, long length) {
        if (length < 1) {
            throw call.valueError(1, "must be greater than 0");
        }
        PhpString bytes = StringBlocks.product(call.heap(), 0, 0, length);
        byte[] batch = new byte[Math.min(bytes.length(), BYTES_BETWEEN_POLLS)];
        for (long from = 0; from < length; from += batch.length) {
            call.pollInterrupt();
            call.state(SecureRandom.class, SecureRandom::new).nextBytes(batch);
            System.arraycopy(batch, 0, bytes.bytes(), (int) from, (int) Math.min(batch.length, length - from));
        }
        return bytes;
    }
}
