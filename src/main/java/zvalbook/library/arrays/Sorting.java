package zvalbook.library.arrays;

import java.util.Arrays;
import java.util.Comparator;
import zvalbook.heap.ArrayOrder;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.ownership.ValueScope;

/**
 * The sorts. The engine sorts buckets, so a packed array becomes hashed first, and is packed again only by the sorts
 * that drop the keys.
 */
final class Sorting {
    /** Java's sort takes no interrupt, so it only gets what it finishes in a fraction of a second. */
    private static final int LONGEST_JAVA_SORT = 1 << 21;

    private enum UserSort {
        VALUES_INTO_LIST,
        VALUES,
        KEYS
    }

    private Sorting() {}

    @Builtin("sort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean sort(Call call, Ref array, long flags) {
        return sortIntoList(call, Elements.writable(call.heap(), array), flags, false);
    }

    @Builtin("rsort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean rsort(Call call, Ref array, long flags) {
        return sortIntoList(call, Elements.writable(call.heap(), array), flags, true);
    }

    @Builtin("asort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean asort(Call call, Ref array, long flags) {
        return sortValues(call, Elements.writable(call.heap(), array), Comparators.forFlags(call, flags), false);
    }

    @Builtin("arsort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean arsort(Call call, Ref array, long flags) {
        return sortValues(call, Elements.writable(call.heap(), array), descending(call, flags), false);
    }

    @Builtin("natsort(array &$array): true")
    static boolean natsort(Call call, Ref array) {
        return asort(call, array, Comparators.SORT_NATURAL);
    }

    @Builtin("natcasesort(array &$array): true")
    static boolean natcasesort(Call call, Ref array) {
        return asort(call, array, Comparators.SORT_NATURAL | Comparators.SORT_FLAG_CASE);
    }

    @Builtin("ksort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean ksort(Call call, Ref array, long flags) {
        return sortKeys(call, Elements.writable(call.heap(), array), Comparators.forKeys(call, flags));
    }

    @Builtin("krsort(array &$array, int $flags = SORT_REGULAR): true")
    static boolean krsort(Call call, Ref array, long flags) {
        return sortKeys(call, Elements.writable(call.heap(), array), reversed(Comparators.forKeys(call, flags)));
    }

    @Builtin("usort(array &$array, callable $callback): true")
    static boolean usort(Call call, Ref array, Callback callback) {
        return sortCopy(call, array, callback, UserSort.VALUES_INTO_LIST);
    }

    @Builtin("uasort(array &$array, callable $callback): true")
    static boolean uasort(Call call, Ref array, Callback callback) {
        return sortCopy(call, array, callback, UserSort.VALUES);
    }

    @Builtin("uksort(array &$array, callable $callback): true")
    static boolean uksort(Call call, Ref array, Callback callback) {
        return sortCopy(call, array, callback, UserSort.KEYS);
    }

    private static Comparator<Value> descending(Call call, long flags) {
        return reversed(Comparators.forFlags(call, flags));
    }

    private static Comparator<Value> reversed(Comparator<Value> ascending) {
        // Swapping the operands instead would differ for values that have no order, such as NAN.
        return (left, right) -> -Integer.signum(ascending.compare(left, right));
    }

    private static boolean sortIntoList(Call call, PhpArray array, long flags, boolean descends) {
        if (flags == Comparators.SORT_REGULAR && array.count() <= LONGEST_JAVA_SORT && holdsOnlyIntegers(array)) {
            sortIntegers(call.heap(), array, descends);
            return true;
        }
        return sortValues(call, array, descends ? descending(call, flags) : Comparators.forFlags(call, flags), true);
    }

    private static boolean holdsOnlyIntegers(PhpArray array) {
        int position = 0;
        while (position < array.used() && (array.rawAt(position) == Tag.LONG || array.rawAt(position) == null)) {
            position++;
        }
        return position == array.used() && !array.isEmpty();
    }

    /** Nobody can tell equal integers apart, or see them compared, so any sort will do. */
    private static void sortIntegers(Heap heap, PhpArray array, boolean descends) {
        ArrayStorage.makeHashed(array);
        ArrayOrder.permuteIntoList(array, Elements.positions(array));
        long[] integers = new long[array.count()];
        for (int i = 0; i < integers.length; i++) {
            integers[i] = array.bitsAt(i);
        }
        Arrays.sort(integers);
        for (int i = 0; i < integers.length; i++) {
            array.setRawAt(i, Tag.LONG, integers[descends ? integers.length - 1 - i : i]);
        }
        // The other sorts hold a count meanwhile, and releasing it makes a possible root.
        if (!heap.profile().has(Behaviour.LOOKING_MAKES_NO_ROOTS)) {
            heap.touch(array);
        }
    }

    private static boolean sortValues(Call call, PhpArray array, Comparator<Value> comparator, boolean dropsKeys) {
        sortHeld(call, array, Comparators.byValue(array, comparator), dropsKeys);
        return true;
    }

    /** Holds a count while user code may run, so that it can only change a copy. Letting go makes a possible root. */
    private static void sortHeld(Call call, PhpArray array, HybridSort.Order order, boolean dropsKeys) {
        if (array.isPacked()) {
            ArrayStorage.makeHashed(array);
        }
        try (ValueScope scope = call.scope()) {
            rearrange(call, scope.holdForTraversal(array.retain()), order, dropsKeys);
        }
    }

    private static boolean sortKeys(Call call, PhpArray array, Comparator<Value> comparator) {
        if (array.count() > 1) {
            ArrayStorage.makeHashed(array);
            rearrange(call, array, Comparators.byKey(array, comparator), false);
        }
        return true;
    }

    private static void rearrange(Call call, PhpArray array, HybridSort.Order order, boolean dropsKeys) {
        if (dropsKeys && !array.isEmpty()) {
            ArrayOrder.permuteIntoList(array, HybridSort.stably(call, Elements.positions(array), order));
        } else if (array.count() > 1) {
            ArrayOrder.permute(array, HybridSort.stably(call, Elements.positions(array), order));
        }
    }

    /** Sorts a copy, so that the callback never sees the variable half sorted. */
    private static boolean sortCopy(Call call, Ref variable, Callback callback, UserSort sort) {
        PhpArray original = (PhpArray) variable.get();
        if (original.isEmpty()) {
            return true;
        }
        PhpArray copy = call.heap().duplicate(original);
        sortHeld(
                call,
                copy,
                new UserOrder(call, callback, copy, sort == UserSort.KEYS),
                sort == UserSort.VALUES_INTO_LIST);
        Value replaced = variable.get();
        variable.set(copy);
        call.heap().release(replaced);
        return true;
    }

    /** A sorting callback. One that answers "is it greater?" with a boolean still works, at two calls for a no. */
    private static final class UserOrder implements HybridSort.Order {
        private final Call call;
        private final Callback callback;
        private final PhpArray array;
        private final boolean byKey;
        private boolean hasWarned;

        UserOrder(Call call, Callback callback, PhpArray array, boolean byKey) {
            this.call = call;
            this.callback = callback;
            this.array = array;
            this.byKey = byKey;
        }

        @Override
        public int compare(int left, int right) {
            return Comparators.unlessFailed(call, () -> signOf(ask(left, right), left, right));
        }

        private Value ask(int first, int second) {
            return byKey
                    ? callback.call(array.keyAt(first), array.keyAt(second))
                    : callback.callWithHalves(
                            array.rawAt(first), array.bitsAt(first), array.rawAt(second), array.bitsAt(second));
        }

        private int signOf(Value answer, int left, int right) {
            if (!hasWarned && (answer == Tag.TRUE || answer == Tag.FALSE)) {
                hasWarned = true;
                call.report(LibraryMessages.comparisonReturnsBool(call.functionName()));
            }
            return answer == Tag.FALSE && !call.has(Behaviour.SORTS_ARE_UNSTABLE)
                    ? -Comparators.consumeAsSign(call, ask(right, left))
                    : Comparators.consumeAsSign(call, answer);
        }
    }
}
