package zvalbook.library.arrays;

import java.util.Iterator;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions that make an array from given keys and values. */
final class Filling {
    private Filling() {}

    @Builtin("array_fill(int $start_index, int $count, mixed $value): array")
    static PhpArray arrayFill(Call call, long startIndex, long count, Value value) {
        if (count < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        if (count == 0) {
            return PhpArray.EMPTY;
        }
        if (count - 1 > Integer.MAX_VALUE) {
            throw call.valueError(2, "is too large");
        }
        if (startIndex > Long.MAX_VALUE - count + 1) {
            throw call.error(ElementMessages.noNextIndex());
        }
        boolean isDense = startIndex >= 0 && startIndex < count;
        PhpArray array = isDense
                ? call.heap().newPackedArray(startIndex + count)
                : call.heap().newHashedArray(count);
        array.put(startIndex, value.retain());
        if (array.isPacked()) {
            array.repeatLast((int) (count - 1));
            return array;
        }
        for (long i = 1; i < count; i++) {
            call.pollInterrupt();
            array.push(value.retain());
        }
        return array;
    }

    @Builtin("array_fill_keys(array $keys, mixed $value): array")
    static PhpArray arrayFillKeys(Call call, PhpArray keys, Value value) {
        PhpArray array = Elements.newResult(call, keys.count());
        for (PhpArray.Entry key : keys.entries()) {
            Elements.putUnderStringKey(call, array, key.value().deref(), value);
        }
        return array.retain();
    }

    @Builtin("array_combine(array $keys, array $values): array")
    static PhpArray arrayCombine(Call call, PhpArray keys, PhpArray values) {
        if (keys.count() != values.count()) {
            throw call.valueError(1, "and argument #2 ($values) must have the same number of elements");
        }
        if (keys.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray array = Elements.newResult(call, keys.count());
        Iterator<PhpArray.Entry> nextValue = values.entries().iterator();
        for (PhpArray.Entry key : keys.entries()) {
            Value value = Elements.withoutLoneReference(nextValue.next().value());
            Elements.putUnderStringKey(call, array, key.value().deref(), value);
        }
        return array.retain();
    }
}
