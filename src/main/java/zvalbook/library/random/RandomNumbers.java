package zvalbook.library.random;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.random.generators.MersenneTwister;
import zvalbook.library.support.StringBlocks;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.Vm;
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
        seed(call, MersenneTwister.of(call), seed, mode);
    }

    static void seed(Call call, MersenneTwister generator, @Nullable Long seed, long mode) {
        if (mode == MT_RAND_PHP) {
            call.deprecated("The MT_RAND_PHP variant of Mt19937 is deprecated");
        }
        int chosen = seed == null ? ThreadLocalRandom.current().nextInt() : seed.intValue();
        generator.seed(chosen, mode == MT_RAND_PHP);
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
            return generator.next() >> 1;
        }
        if (min == null || max == null) {
            throw call.error(ArgumentMessages.wrongCount(call.functionName(), "exactly", 2, 1));
        }
        return generator.scaledBetween(call, Math.min(min, max), Math.max(min, max));
    }

    @Builtin("#[Deprecated(since: '8.4', message: 'use \\Random\\Randomizer::getFloat() instead')] lcg_value(): float")
    static double lcgValue() {
        return ThreadLocalRandom.current().nextDouble(Double.MIN_NORMAL, 1);
    }

    static SecureRandom secure(Vm vm) {
        return vm.state(SecureRandom.class, SecureRandom::new);
    }

    @Builtin("random_int(int $min, int $max): int")
    static long randomInt(Call call, long min, long max) {
        if (min > max) {
            throw call.valueError(1, "must be less than or equal to argument #2 ($max)");
        }
        SecureRandom source = secure(call.vm());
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
            secure(call.vm()).nextBytes(batch);
            System.arraycopy(batch, 0, bytes.bytes(), (int) from, (int) Math.min(batch.length, length - from));
        }
        return bytes;
    }
}
