package zvalbook.library.arrays;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The array_intersect family. The comparing of sorted lists is in {@link SortedSets}. */
final class Intersections {
    private Intersections() {}

    @Builtin("array_intersect(array $array, array ...$arrays): array")
    static PhpArray arrayIntersect(Call call, PhpArray array, List<Value> arrays) {
        SetArguments sets = SetArguments.of(call, array, arrays, 0);
        return SortedSets.intersection(sets, sets.asStrings(), null);
    }

    @Builtin("array_intersect_key(array $array, array ...$arrays): array")
    static PhpArray arrayIntersectKey(Call call, PhpArray array, List<Value> arrays) {
        return SetArguments.of(call, array, arrays, 0).filterByKey(null, true);
    }

    @Builtin("array_intersect_assoc(array $array, array ...$arrays): array")
    static PhpArray arrayIntersectAssoc(Call call, PhpArray array, List<Value> arrays) {
        SetArguments sets = SetArguments.of(call, array, arrays, 0);
        return sets.filterByKey(sets.asStrings(), true);
    }

    @Builtin("array_uintersect_assoc(array $array, ...$rest): array")
    static PhpArray arrayUintersectAssoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return sets.filterByKey(sets.callback(0), true);
    }

    @Builtin("array_uintersect(array $array, ...$rest): array")
    static PhpArray arrayUintersect(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.intersection(sets, sets.callback(0), null);
    }

    @Builtin("array_intersect_ukey(array $array, ...$rest): array")
    static PhpArray arrayIntersectUkey(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.intersection(sets, null, sets.callback(0));
    }

    @Builtin("array_intersect_uassoc(array $array, ...$rest): array")
    static PhpArray arrayIntersectUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 1);
        return SortedSets.intersection(sets, sets.asStrings(), sets.callback(0));
    }

    @Builtin("array_uintersect_uassoc(array $array, ...$rest): array")
    static PhpArray arrayUintersectUassoc(Call call, PhpArray array, List<Value> rest) {
        SetArguments sets = SetArguments.of(call, array, rest, 2);
        return SortedSets.intersection(sets, sets.callback(0), sets.callback(1));
    }
}
