package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.bind.Pure;

/** Functions that look for values and keys. */
final class ArraySearch {
    private ArraySearch() {}

    @Builtin("in_array(mixed $needle, array $haystack, bool $strict = false): bool")
    static boolean inArray(Call call, Value needle, PhpArray haystack, boolean strict) {
        return find(call, needle, haystack, strict, 0) != PhpArray.NONE;
    }

    @Builtin("array_search(mixed $needle, array $haystack, bool $strict = false): string|int|false")
    static Value arraySearch(Call call, Value needle, PhpArray haystack, boolean strict) {
        int position = find(call, needle, haystack, strict, 0);
        return position == PhpArray.NONE ? Tag.FALSE : haystack.keyAt(position).retain();
    }

    private static int find(Call call, Value needle, PhpArray haystack, boolean strict, int start) {
        int position = start;
        if (needle instanceof PhpInt number) {
            long wanted = number.value();
            for (int end = haystack.used(); position < end && haystack.rawAt(position) == Tag.LONG; position++) {
                if (haystack.bitsAt(position) == wanted) {
                    return position;
                }
            }
        }
        for (; position < haystack.used(); position++) {
            Value element = haystack.valueAt(position);
            if (element != null
                    && (strict
                            ? Comparison.identical(call, needle, element.deref())
                            : Comparison.looseEquals(call, needle, element.deref()))) {
                return position;
            }
            call.pollInterrupt();
        }
        return PhpArray.NONE;
    }

    @Builtin("array_keys(array $array, mixed $filter_value = UNKNOWN, bool $strict = false): array")
    static PhpArray arrayKeys(Call call, PhpArray array, @Nullable Value filterValue, boolean strict) {
        if (array.isEmpty()) {
            return array.retain();
        }
        if (filterValue != null) {
            PhpArray keys = Elements.newResult(call, 0);
            int position = find(call, filterValue, array, strict, 0);
            while (position != PhpArray.NONE) {
                keys.push(array.keyAt(position).retain());
                position = find(call, filterValue, array, strict, position + 1);
            }
            return keys.retain();
        }
        PhpArray keys = call.heap().newPackedArray(array.count());
        for (int position = array.firstFrom(0); position != PhpArray.NONE; position = array.firstFrom(position + 1)) {
            PhpString name = array.nameAt(position);
            keys.pushRaw(name == null ? Tag.LONG : name.retain(), array.indexAt(position));
        }
        return keys;
    }

    @Builtin(value = "array_key_exists($key, array $array): bool", aliases = "key_exists")
    static boolean arrayKeyExists(Call call, Value key, PhpArray array) {
        if (key == Tag.NULL) {
            call.report(LibraryMessages.nullKeySought());
            return array.find(PhpString.EMPTY) != PhpArray.NONE;
        }
        if (key instanceof PhpArray || key instanceof PhpObject) {
            throw call.typeError(1, "must be a valid array offset type");
        }
        return array.find(Conversion.toArrayKey(call, key)) != PhpArray.NONE;
    }

    @Pure(of = "array_key_exists")
    static boolean hasName(PhpString key, PhpArray array) {
        return array.find(ArrayKeys.normalize(key)) != PhpArray.NONE;
    }

    @Pure(of = "array_key_exists")
    static boolean hasIndex(long key, PhpArray array) {
        return array.find(key) != PhpArray.NONE;
    }

    @Pure
    @Builtin("array_is_list(array $array): bool")
    static boolean arrayIsList(PhpArray array) {
        return array.isList();
    }

    @Builtin("array_key_first(array $array): string|int|null")
    static Value arrayKeyFirst(PhpArray array) {
        return array.isEmpty() ? Tag.NULL : array.keyAt(array.firstFrom(0)).retain();
    }

    @Builtin("array_key_last(array $array): string|int|null")
    static Value arrayKeyLast(PhpArray array) {
        return array.isEmpty()
                ? Tag.NULL
                : array.keyAt(array.lastBefore(array.used())).retain();
    }

    @Builtin("array_first(array $array): mixed")
    static Value arrayFirst(PhpArray array) {
        return array.isEmpty()
                ? Tag.NULL
                : array.valueAt(array.firstFrom(0)).deref().retain();
    }

    @Builtin("array_last(array $array): mixed")
    static Value arrayLast(PhpArray array) {
        return array.isEmpty()
                ? Tag.NULL
                : array.valueAt(array.lastBefore(array.used())).deref().retain();
    }

    @Builtin("array_find(array $array, callable $callback): mixed")
    static Value arrayFind(Call call, PhpArray array, Callback callback) {
        int position = firstWhere(call, array, callback, true);
        return position == PhpArray.NONE
                ? Tag.NULL
                : array.valueAt(position).deref().retain();
    }

    @Builtin("array_find_key(array $array, callable $callback): mixed")
    static Value arrayFindKey(Call call, PhpArray array, Callback callback) {
        int position = firstWhere(call, array, callback, true);
        return position == PhpArray.NONE ? Tag.NULL : array.keyAt(position).retain();
    }

    @Builtin("array_any(array $array, callable $callback): bool")
    static boolean arrayAny(Call call, PhpArray array, Callback callback) {
        return firstWhere(call, array, callback, true) != PhpArray.NONE;
    }

    @Builtin("array_all(array $array, callable $callback): bool")
    static boolean arrayAll(Call call, PhpArray array, Callback callback) {
        return firstWhere(call, array, callback, false) == PhpArray.NONE;
    }

    private static int firstWhere(Call call, PhpArray array, Callback test, boolean answer) {
        int position = array.firstFrom(0);
        while (position != PhpArray.NONE
                && Conversion.consumeAsBool(call, test.call(array.valueAt(position), array.keyAt(position)))
                        != answer) {
            call.pollInterrupt();
            position = array.firstFrom(position + 1);
        }
        return position;
    }
}
