package zvalbook.library.arrays;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Functions that pass every element through a callback. */
final class Mapping {
    @BuiltinConstant
    static final int ARRAY_FILTER_USE_BOTH = 1;

    @BuiltinConstant
    static final int ARRAY_FILTER_USE_KEY = 2;

    private static final int ZVAL_BYTES = 16;

    private Mapping() {}

    @Builtin("array_map(?callable $callback, array $array, array ...$arrays): array")
    static PhpArray arrayMap(Call call, @Nullable Callback callback, PhpArray array, List<Value> arrays) {
        if (!arrays.isEmpty()) {
            // array_map() allocates a position for each array, and a list of arguments for the callback.
            try (ScratchList scratch = call.heap().scratchList()) {
                scratch.add((arrays.size() + 1L) * Integer.BYTES);
                if (callback != null) {
                    scratch.add((arrays.size() + 1L) * ZVAL_BYTES);
                }
                return mapSideBySide(call, callback, array, arrays);
            }
        }
        if (callback == null || array.isEmpty()) {
            return array.retain();
        }
        PhpArray result = Elements.newResult(call, array.count());
        ArrayStorage.reserve(result, array.count(), array.isPacked());
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            call.pollInterrupt();
            Elements.putUnderKey(result, array, position, callWithElement(callback, array, position));
        }
        return result.retain();
    }

    private static PhpArray mapSideBySide(Call call, @Nullable Callback callback, PhpArray first, List<Value> others) {
        PhpArray[] columns = new PhpArray[others.size() + 1];
        int rows = 0;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = i == 0 ? first : (PhpArray) others.get(i - 1);
            rows = Math.max(rows, columns[i].count());
        }
        PhpArray result = Elements.newResult(call, rows);
        int[] next = new int[columns.length];
        for (int row = 0; row < rows; row++) {
            call.pollInterrupt();
            Value[] cells = new Value[columns.length];
            for (int i = 0; i < columns.length; i++) {
                int position = columns[i].firstFrom(next[i]);
                cells[i] = position == PhpArray.NONE ? Tag.NULL : columns[i].valueAt(position);
                next[i] = position == PhpArray.NONE ? columns[i].used() : position + 1;
            }
            result.push(callback == null ? listOf(call.heap(), cells) : callback.call(cells));
        }
        return result.retain();
    }

    private static PhpArray listOf(Heap heap, Value[] values) {
        PhpArray list = heap.newPackedArray(values.length);
        for (Value value : values) {
            list.push(value.retain());
        }
        return list;
    }

    @Builtin("array_filter(array $array, ?callable $callback = null, int $mode = 0): array")
    static PhpArray arrayFilter(Call call, PhpArray array, @Nullable Callback callback, long mode) {
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray result = Elements.newResult(call, 0);
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            call.pollInterrupt();
            boolean keeps = callback == null
                    ? Conversion.toBool(call, array.valueAt(position).deref())
                    : Conversion.consumeAsBool(call, ask(callback, mode, array, position));
            if (keeps) {
                Elements.copyWithKey(result, array, position);
            }
        }
        return result.retain();
    }

    private static Value callWithElement(Callback callback, PhpArray array, int position) {
        return callback.callWithHalves(array.rawAt(position), array.bitsAt(position), null, 0);
    }

    private static Value ask(Callback callback, long mode, PhpArray array, int position) {
        if (mode == 0) {
            return callWithElement(callback, array, position);
        }
        return mode == ARRAY_FILTER_USE_KEY
                ? callback.call(array.keyAt(position))
                : callback.call(array.valueAt(position), array.keyAt(position));
    }

    @Builtin("array_reduce(array $array, callable $callback, mixed $initial = null): mixed")
    static Value arrayReduce(Call call, PhpArray array, Callback callback, Value initial) {
        Value carry = initial.retain();
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            call.pollInterrupt();
            try (ValueScope scope = call.scope()) {
                carry = callback.call(scope.holdAsVariable(carry), array.valueAt(position));
            }
        }
        return carry;
    }
}
