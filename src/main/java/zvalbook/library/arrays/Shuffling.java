package zvalbook.library.arrays;

import java.util.BitSet;
import zvalbook.heap.ArrayOrder;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.math.MersenneTwister;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Random order and random keys. They draw as PHP does, so after mt_srand() they give PHP's results. */
final class Shuffling {
    /** Beyond this, do_alloca takes the bit set of array_rand from the heap. */
    private static final int MOST_BYTES_ON_STACK = 32 * 1024;

    private Shuffling() {}

    @Builtin("shuffle(array &$array): true")
    static boolean shuffle(Call call, Ref array) {
        PhpArray deck = Elements.writable(call.heap(), array);
        if (deck.isEmpty()) {
            return true;
        }
        MersenneTwister random = MersenneTwister.of(call);
        int[] order = Elements.positions(deck);
        for (int last = order.length - 1; last > 0; last--) {
            call.pollInterrupt();
            int drawn = (int) random.between(0, last);
            int position = order[drawn];
            order[drawn] = order[last];
            order[last] = position;
        }
        ArrayOrder.permuteIntoList(deck, order);
        return true;
    }

    @Builtin("array_rand(array $array, int $num = 1): array|string|int")
    static Value arrayRand(Call call, PhpArray array, long num) {
        if (array.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        if (num < 1 || num > array.count()) {
            throw call.valueError(2, "must be between 1 and the number of elements in argument #1 ($array)");
        }
        if (num == 1) {
            return array.keyAt(drawPosition(MersenneTwister.of(call), array)).retain();
        }
        try (Scratch bits = call.heap().scratch()) {
            long bytes = (array.count() + Long.SIZE - 1L) / Long.SIZE * Long.BYTES;
            if (bytes > MOST_BYTES_ON_STACK) {
                bits.resize(bytes);
            }
            return drawKeys(call, array, num);
        }
    }

    /** Draws whichever are fewer: those to take, or those to leave. */
    private static PhpArray drawKeys(Call call, PhpArray array, long num) {
        MersenneTwister random = MersenneTwister.of(call);
        boolean drawsTheLeft = num > array.count() / 2;
        BitSet drawn = new BitSet(array.count());
        long missing = drawsTheLeft ? array.count() - num : num;
        while (missing > 0) {
            call.pollInterrupt();
            int number = (int) random.between(0, array.count() - 1L);
            missing -= drawn.get(number) ? 0 : 1;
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

    private static int drawPosition(MersenneTwister random, PhpArray array) {
        if (array.count() * 2L < array.used()) {
            return Elements.positions(array)[(int) random.between(0, array.count() - 1L)];
        }
        int position;
        do {
            position = (int) random.between(0, array.used() - 1L);
        } while (array.rawAt(position) == null);
        return position;
    }
}
