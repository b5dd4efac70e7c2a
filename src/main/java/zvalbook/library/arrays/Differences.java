package zvalbook.library.arrays;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** The array_diff family and array_unique. The comparing of sorted lists is in {@link SortedSets}. */
final class Differences {
    private Differences() {}

    @Builtin("array_diff(array $array, array ...$arrays): array")
    static PhpArray arrayDiff(Call call, PhpArray array, List<Value> arrays) {
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        if (array.count() == 1) {
            return occursIn(call, array.valueAt(array.firstFrom(0)), arrays) ? PhpArray.EMPTY : array.retain();
        }
        Set<String> excluded = new HashSet<>();
        for (Value other : arrays) {
            for (PhpArray.Entry entry : ((PhpArray) other).entries()) {
                excluded.add(text(call, entry.value()));
            }
        }
        if (excluded.isEmpty()) {
            return array.retain();
        }
        PhpArray result = Elements.newResult(call, array.count());
        for (PhpArray.Entry entry : array.entries()) {
            if (!excluded.contains(text(call, entry.value()))) {
                result.put(entry.key(), entry.value().retainAsElement());
            }
        }
        return result.retain();
    }

    private static boolean occursIn(Call call, Value value, List<Value> arrays) {
        String wanted = text(call, value);
        for (Value other : arrays) {
            for (PhpArray.Entry entry : ((PhpArray) other).entries()) {
                if (wanted.equals(text(call, entry.value()))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String text(Call call, Value element) {
        call.pollInterrupt();
        PhpString string = Texts.convert(call, element.deref());
        String text = string.toString();
        call.heap().release(string);
        return text;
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
        Set<String> seen = new HashSet<>();
        for (PhpArray.Entry entry : array.entries()) {
            if (seen.add(text(call, entry.value()))) {
                result.put(entry.key(), entry.value().retainAsElement());
            }
        }
        return result.retain();
    }

    /** Of each run of equal values, keeps the one that came first. */
    private static PhpArray uniqueBySorting(Call call, PhpArray array, Comparator<Value> comparator) {
        PhpArray result = Elements.reuseOrCopy(call, array);
        HybridSort.Order order = Comparators.byValue(array, comparator);
        int[] sorted = HybridSort.positions(call, array, order);
        call.vm().pending().check();
        int kept = sorted[0];
        for (int i = 1; i < sorted.length; i++) {
            if (order.compare(kept, sorted[i]) != 0) {
                kept = sorted[i];
            } else {
                result.remove(array.keyAt(Math.max(kept, sorted[i])));
                kept = Math.min(kept, sorted[i]);
            }
        }
        return result.retain();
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
        return new SortedSets(sets, sets.callback(0), null).difference();
    }

    @Builtin("array_diff_ukey(array $array, ...$rest): array")
    static PhpArray arrayDiffUkey(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return new SortedSets(sets, null, sets.callback(0)).difference();
    }

    @Builtin("array_diff_uassoc(array $array, ...$rest): array")
    static PhpArray arrayDiffUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return new SortedSets(sets, sets.asStrings(), sets.callback(0)).difference();
    }

    @Builtin("array_udiff_uassoc(array $array, ...$rest): array")
    static PhpArray arrayUdiffUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 2);
        return new SortedSets(sets, sets.callback(0), sets.callback(1)).difference();
    }
}
