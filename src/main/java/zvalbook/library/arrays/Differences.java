package zvalbook.library.arrays;

import java.util.Comparator;
import java.util.List;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.Texts;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The array_diff family and array_unique. The comparing of sorted lists is in {@link SortedSets}. */
final class Differences {
    /** array_unique sorts copies of the buckets, each with its position beside it. */
    private static final int NUMBERED_BUCKET_BYTES = ArrayStorage.BUCKET_BYTES + Long.BYTES;

    private Differences() {}

    @Builtin("array_diff(array $array, array ...$arrays): array")
    static PhpArray arrayDiff(Call call, PhpArray array, List<Value> arrays) {
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        if (array.count() == 1) {
            return occursIn(call, array.valueAt(array.firstFrom(0)), arrays) ? PhpArray.EMPTY : array.retain();
        }
        long others =
                arrays.stream().mapToLong(other -> ((PhpArray) other).count()).sum();
        if (others == 0) {
            return array.retain();
        }
        PhpArray excluded = newStringSet(call, others);
        for (Value other : arrays) {
            for (PhpArray.Entry entry : ((PhpArray) other).entries()) {
                addText(call, excluded, entry.value());
            }
        }
        PhpArray result = Elements.newResult(call, array.count());
        for (PhpArray.Entry entry : array.entries()) {
            PhpString text = text(call, entry.value());
            if (excluded.find(text) == PhpArray.NONE) {
                result.put(entry.key(), entry.value().retainAsElement());
            }
            call.heap().release(text);
        }
        return result.retain();
    }

    private static boolean occursIn(Call call, Value value, List<Value> arrays) {
        PhpString wanted = call.hold(text(call, value));
        for (Value other : arrays) {
            for (PhpArray.Entry entry : ((PhpArray) other).entries()) {
                PhpString text = text(call, entry.value());
                boolean isEqual = wanted.contentEquals(text);
                call.heap().release(text);
                if (isEqual) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A hash table on the C stack, which holds its keys until the call ends. */
    private static PhpArray newStringSet(Call call, long sizeHint) {
        return call.hold(call.heap().newEmbeddedArray(sizeHint));
    }

    /** Adds an element's text to a {@link #newStringSet set}, and tells whether it is new there. */
    private static boolean addText(Call call, PhpArray set, Value element) {
        PhpString text = text(call, element);
        int before = set.count();
        set.findOrAdd(text);
        call.heap().release(text);
        return set.count() > before;
    }

    /** An element as an owned string. */
    private static PhpString text(Call call, Value element) {
        call.pollInterrupt();
        return Texts.convert(call, element.deref());
    }

    @Builtin("array_unique(array $array, int $flags = SORT_STRING): array")
    static PhpArray arrayUnique(Call call, PhpArray array, long flags) {
        if (array.count() <= 1) {
            return array.retain();
        }
        if (flags != Comparators.SORT_STRING) {
            return uniqueBySorting(call, array, Comparators.forFlags(call, flags));
        }
        PhpArray result = Elements.newResult(call, 0);
        PhpArray seen = newStringSet(call, array.count());
        for (PhpArray.Entry entry : array.entries()) {
            if (addText(call, seen, entry.value())) {
                result.put(entry.key(), entry.value().retainAsElement());
            }
        }
        return result.retain();
    }

    /** Of each run of equal values, keeps the one that came first. */
    private static PhpArray uniqueBySorting(Call call, PhpArray array, Comparator<Value> comparator) {
        PhpArray result = Elements.reuseOrCopy(call, array);
        try (Scratch buckets = call.heap().scratch()) {
            buckets.resize((array.count() + 1L) * NUMBERED_BUCKET_BYTES);
            removeRepeats(call, array, Comparators.byValue(array, comparator), result);
        }
        return result.retain();
    }

    private static void removeRepeats(Call call, PhpArray array, HybridSort.Order order, PhpArray result) {
        int[] sorted = HybridSort.positions(call, array, order);
        call.vm().pending().check();
        int kept = sorted[0];
        for (int i = 1; i < sorted.length; i++) {
            call.pollInterrupt();
            if (order.compare(kept, sorted[i]) != 0) {
                kept = sorted[i];
            } else {
                result.remove(array.keyAt(Math.max(kept, sorted[i])));
                kept = Math.min(kept, sorted[i]);
            }
        }
    }

    @Builtin("array_diff_key(array $array, array ...$arrays): array")
    static PhpArray arrayDiffKey(Call call, PhpArray array, List<Value> arrays) {
        return SetArguments.of(call, array, arrays, 0).filterByKey(null, false);
    }

    @Builtin("array_diff_assoc(array $array, array ...$arrays): array")
    static PhpArray arrayDiffAssoc(Call call, PhpArray array, List<Value> arrays) {
        SetArguments sets = SetArguments.of(call, array, arrays, 0);
        return sets.filterByKey(sets.asStrings(), false);
    }

    @Builtin("array_udiff_assoc(array $array, ...$rest): array")
    static PhpArray arrayUdiffAssoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return sets.filterByKey(sets.callback(0), false);
    }

    @Builtin("array_udiff(array $array, ...$rest): array")
    static PhpArray arrayUdiff(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.difference(sets, sets.callback(0), null);
    }

    @Builtin("array_diff_ukey(array $array, ...$rest): array")
    static PhpArray arrayDiffUkey(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.difference(sets, null, sets.callback(0));
    }

    @Builtin("array_diff_uassoc(array $array, ...$rest): array")
    static PhpArray arrayDiffUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.difference(sets, sets.asStrings(), sets.callback(0));
    }

    @Builtin("array_udiff_uassoc(array $array, ...$rest): array")
    static PhpArray arrayUdiffUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 2);
        return SortedSets.difference(sets, sets.callback(0), sets.callback(1));
    }
}
