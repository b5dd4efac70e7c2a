package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Casing;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.PropertyAccess;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Functions that copy an array's elements into a new shape. */
final class Reshaping {
    @BuiltinConstant
    static final int CASE_LOWER = 0;

    @BuiltinConstant
    static final int CASE_UPPER = 1;

    private Reshaping() {}

    @Builtin("array_values(array $array): array")
    static PhpArray arrayValues(Heap heap, PhpArray array) {
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        if (array.isPacked() && !array.hasHoles() && array.nextIndex() == array.count()) {
            return array.retain();
        }
        PhpArray list = heap.newPackedArray(array.count());
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            list.pushCopy(array, position);
        }
        return list;
    }

    @Builtin("array_slice(array $array, int $offset, ?int $length = null, bool $preserve_keys = false): array")
    static PhpArray arraySlice(Heap heap, PhpArray array, long offset, @Nullable Long length, boolean preserveKeys) {
        Span span = Span.of(array.count(), offset, length);
        if (span.length() == 0) {
            return PhpArray.EMPTY;
        }
        PhpArray slice = heap.newArray(span.length());
        int position = array.hasHoles() ? array.firstFrom(0) : span.offset();
        for (int skipped = 0; array.hasHoles() && skipped < span.offset(); skipped++) {
            position = array.firstFrom(position + 1);
        }
        for (int i = 0; i < span.length(); i++, position = array.firstFrom(position + 1)) {
            Elements.copy(slice, array, position, preserveKeys);
        }
        return slice;
    }

    @Builtin("array_reverse(array $array, bool $preserve_keys = false): array")
    static PhpArray arrayReverse(Heap heap, PhpArray array, boolean preserveKeys) {
        PhpArray reversed =
                array.isPacked() && !preserveKeys ? heap.newPackedArray(array.count()) : heap.newArray(array.count());
        for (int at = array.lastBefore(array.used()); at != PhpArray.NONE; at = array.lastBefore(at)) {
            Elements.copy(reversed, array, at, preserveKeys);
        }
        return reversed;
    }

    @Builtin("array_chunk(array $array, int $length, bool $preserve_keys = false): array")
    static PhpArray arrayChunk(Call call, PhpArray array, long length, boolean preserveKeys) {
        if (length < 1) {
            throw call.valueError(2, "must be greater than 0");
        }
        if (array.isEmpty()) {
            return PhpArray.EMPTY;
        }
        int size = (int) Math.min(length, array.count());
        PhpArray chunks = call.heap().newPackedArray((array.count() - 1) / size + 1);
        int position = array.firstFrom(0);
        while (position != PhpArray.NONE) {
            call.pollInterrupt();
            PhpArray chunk = call.heap().newArray(size);
            for (; position != PhpArray.NONE && chunk.count() < size; position = array.firstFrom(position + 1)) {
                if (preserveKeys) {
                    Elements.copyWithKey(chunk, array, position);
                } else {
                    chunk.pushCopy(array, position);
                }
            }
            chunks.push(chunk);
        }
        return chunks;
    }

    @Builtin("array_pad(array $array, int $length, mixed $value): array")
    static PhpArray arrayPad(Call call, PhpArray array, long length, Value value) {
        if (length < -PhpArray.MAX_CAPACITY || length > PhpArray.MAX_CAPACITY) {
            throw call.valueError(2, "must not exceed the maximum allowed array size");
        }
        long missing = Math.abs(length) - array.count();
        if (missing <= 0) {
            return array.retain();
        }
        PhpArray padded = call.heap().newArray(Math.abs(length));
        if (length < 0) {
            pushTimes(call, padded, value, missing);
        }
        for (PhpArray.Entry entry : array.entries()) {
            if (entry.key() instanceof PhpString) {
                padded.put(entry.key(), entry.value().retain());
            } else {
                padded.push(entry.value().retain());
            }
        }
        if (length > 0) {
            pushTimes(call, padded, value, missing);
        }
        return padded;
    }

    private static void pushTimes(Call call, PhpArray array, Value value, long times) {
        for (long i = 0; i < times; i++) {
            call.pollInterrupt();
            array.push(value.retain());
        }
    }

    @Builtin("array_flip(array $array): array")
    static PhpArray arrayFlip(Call call, PhpArray array) {
        PhpArray flipped = Elements.newResult(call, array.count());
        for (PhpArray.Entry entry : array.entries()) {
            Value value = entry.value().deref();
            if (value instanceof PhpInt || value instanceof PhpString) {
                Elements.putUnderStringKey(call, flipped, value, entry.key());
            } else {
                call.report(LibraryMessages.valueIsNoKey(call.functionName(), "flip"));
            }
        }
        return flipped.retain();
    }

    @Builtin("array_change_key_case(array $array, int $case = CASE_LOWER): array")
    static PhpArray arrayChangeKeyCase(Heap heap, PhpArray array, long letterCase) {
        PhpArray result = heap.newArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            Value key = entry.key();
            if (key instanceof PhpString name) {
                key = letterCase == CASE_LOWER ? Casing.strtolower(heap, name) : Casing.strtoupper(heap, name);
            }
            result.put(key, entry.value().retainAsElement());
            heap.release(key);
        }
        return result;
    }

    @Builtin("array_column(array $array, string|int|null $column_key, string|int|null $index_key = null): array")
    static PhpArray arrayColumn(Call call, PhpArray array, Value columnKey, Value indexKey) {
        PhpArray column = Elements.newResult(call, array.count());
        if (indexKey == Tag.NULL) {
            ArrayStorage.startPacked(column);
        }
        for (PhpArray.Entry entry : array.entries()) {
            call.pollInterrupt();
            Value row = entry.value().deref();
            Value cell = columnKey == Tag.NULL ? row.retain() : cell(call, row, columnKey);
            if (cell != null) {
                addCell(call, column, cell, row, indexKey);
            }
        }
        return column.retain();
    }

    private static void addCell(Call call, PhpArray column, Value ownedCell, Value row, Value indexKey) {
        Value key = null;
        try {
            key = indexKey == Tag.NULL ? null : cell(call, row, indexKey);
            if (key != null) {
                Value offset = Conversion.toArrayKey(call, key);
                if (offset == null) {
                    throw call.error(ElementMessages.illegalKey(TypeNames.ofType(key), "array"));
                }
                column.put(offset, ownedCell.retain());
            } else if (!column.append(ownedCell.retain())) {
                call.heap().releaseTemporary(ownedCell);
            }
        } finally {
            if (key != null) {
                call.heap().release(ownedCell);
                call.heap().release(key);
            } else {
                call.heap().releaseTemporary(ownedCell);
            }
        }
    }

    /** The owned element or accessible property of a row, or null if it has none. */
    private static @Nullable Value cell(Call call, Value row, Value key) {
        if (row instanceof PhpArray fields) {
            Value cell = fields.get(key instanceof PhpString name ? ArrayKeys.normalize(name) : key);
            return cell == null ? null : cell.deref().retain();
        }
        return row instanceof PhpObject object ? property(call, object, key) : null;
    }

    private static @Nullable Value property(Call call, PhpObject row, Value key) {
        try (ValueScope scope = call.scope()) {
            PhpString name = scope.hold(Conversion.toString(call.vm(), key));
            PropertyAccess access = call.handlersOf(row).property(name, call.callerScope());
            boolean present = access.has(PropertyAccess.Test.EXISTS) || access.has(PropertyAccess.Test.IS_SET);
            return present ? access.read(PropertyAccess.Mode.READ) : null;
        }
    }
}
