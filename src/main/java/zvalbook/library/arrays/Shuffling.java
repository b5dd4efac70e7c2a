package zvalbook.library.arrays;

import java.util.BitSet;
import zvalbook.heap.ArrayOrder;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.random.generators.MersenneTwister;
import zvalbook.library.random.generators.RandomSource;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Random order and random keys. They draw as PHP does, so after mt_srand() they give PHP's results. */
public final class Shuffling {
    /** Beyond this, do_alloca takes the bit set of array_rand from the heap. */
    private static final int MOST_BYTES_ON_STACK = 32 * 1024;

    private Shuffling() {}

    @Builtin("shuffle(array &$array): true")
    static boolean shuffle(Call call, Ref array) {
        shuffle(call, MersenneTwister.of(call), Elements.writable(call.heap(), array));
        return true;
    }

    /** Makes a list of an unshared array, in a random order. */
    public static void shuffle(Call call, RandomSource random, PhpArray deck) {
        if (deck.isEmpty()) {
            return;
        }
        int[] order = Elements.positions(deck);
        for (int last = order.length - 1; last > 0; last--) {
            call.pollInterrupt();
            int drawn = (int) random.between(call, 0, last);
            int position = order[drawn];
            order[drawn] = order[last];
            order[last] = position;
        }
        ArrayOrder.permuteIntoList(deck, order);
    }

    @Builtin("array_rand(array $array, int $num = 1): array|string|int")
    static Value arrayRand(Call call, PhpArray array, long num) {
        return pickKeys(call, MersenneTwister.of(call), array, num);
    }

    /** One key as it is, or more as a list. */
    public static Value pickKeys(Call call, RandomSource random, PhpArray array, long num) {
        if (array.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        if (num < 1 || num > array.count()) {
            throw call.valueError(2, "must be between 1 and the number of elements in argument #1 ($array)");
        }
        if (num == 1) {
            return array.keyAt(drawPosition(call, random, array)).retain();
        }
        try (Scratch bits = call.heap().scratch()) {
            long bytes = (array.count() + Long.SIZE - 1L) / Long.SIZE * Long.BYTES;
            if (bytes > MOST_BYTES_ON_STACK) {
                bits.resize(bytes);
            }
            return drawKeys(call, random, array, num);
        }
    }

    /** Draws whichever are fewer: those to take, or those to leave. */
    private static PhpArray drawKeys(Call call, RandomSource random, PhpArray array, long num) {
        boolean drawsTheLeft = num > array.count() / 2;
        BitSet drawn = new BitSet(array.count());
        long missing = drawsTheLeft ? array.count() - num : num;
        int failures = 0;
        while (missing > 0) {
            call.pollInterrupt();
            int number = (int) random.between(call, 0, array.count() - 1L);
            missing -= drawn.get(number) ? 0 : 1;
            failures = drawn.get(number) ? failures + 1 : 0;
            RandomSource.checkFailures(call, failures);
            drawn.set(number);
        }
        PhpArray keys = call.heap().newPackedArray(num);
        int number = 0;
        for (PhpArray.Entry entry : array.entries()) {
            if (drawn.get(number++) != drawsTheLeft) {
                keys.push(entry.key().retain());
            }
        }
        return keys;
    }

    private static int drawPosition(Call call, RandomSource random, PhpArray array) {
        if (array.count() * 2L < array.used()) {
            return Elements.positions(array)[(int) random.between(call, 0, array.count() - 1L)];
        }
        int position;
        int failures = 0;
        do {
            RandomSource.checkFailures(call, failures++);
            position = (int) random.between(call, 0, array.used() - 1L);
        } while (array.rawAt(position) == null);
        return position;
    }
}
