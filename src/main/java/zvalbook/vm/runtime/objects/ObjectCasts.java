package zvalbook.vm.runtime.objects;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;

/** The casts {@code (array)} and {@code (object)}. Arguments are borrowed, and results are owned. */
public final class ObjectCasts {
    private ObjectCasts() {}

    /** The cast {@code (array)}. */
    public static PhpArray toArray(Vm vm, Value value) {
        if (value instanceof PhpArray array) {
            return array.retain();
        }
        if (value instanceof PhpObject object) {
            return vm.handlersOf(object).castToArray();
        }
        if (value == Tag.NULL) {
            return PhpArray.EMPTY;
        }
        if (value instanceof PhpFloat number) {
            Conversion.warnIfNan(vm, number.value(), "array");
        }
        return inArray(vm.heap(), value);
    }

    /** An owned array with a borrowed value as its one element. */
    public static PhpArray inArray(Heap heap, Value value) {
        PhpArray single = heap.newArray(1);
        single.push(value.retain());
        return single;
    }

    /** {@code zend_proptable_to_symtable}: shares the table, unless it must be copied or has a numeric name. */
    public static PhpArray withArrayKeys(Heap heap, PhpArray table, boolean mustCopy) {
        boolean hasNumbers = false;
        for (PhpArray.Entry entry : table.entries()) {
            hasNumbers |= entry.key() instanceof PhpString name && ArrayKeys.normalize(name) != name;
        }
        if (!hasNumbers) {
            return mustCopy ? heap.duplicate(table) : table.retain();
        }
        PhpArray array = heap.newArray(table.count());
        for (PhpArray.Entry entry : table.entries()) {
            array.put(
                    entry.key() instanceof PhpString name ? ArrayKeys.normalize(name) : entry.key(),
                    entry.value().retainAsElement());
        }
        return array;
    }

    /** The cast {@code (object)}. */
    public static PhpObject toObject(Vm vm, Value value) {
        if (value instanceof PhpObject object) {
            return object.retain();
        }
        PhpObject object =
                value instanceof PhpArray || value == Tag.NULL ? vm.newObject("stdClass") : inObject(vm, value);
        if (value instanceof PhpArray array) {
            object.setPropertyTable(arrayAsTable(vm.heap(), array));
        }
        if (value instanceof PhpFloat number) {
            Conversion.warnIfNan(vm, number.value(), "object");
        }
        return object;
    }

    /** An owned stdClass with a borrowed value as its property {@code scalar}. */
    public static PhpObject inObject(Vm vm, Value value) {
        PhpObject object = vm.newObject("stdClass");
        object.buildPropertyTable(vm.heap()).put(vm.heap().intern("scalar"), value.retain());
        return object;
    }

    /** {@code zend_symtable_to_proptable}. */
    private static PhpArray arrayAsTable(Heap heap, PhpArray array) {
        boolean hasNumbers = array.isPacked();
        for (int at = array.firstFrom(0); at != PhpArray.NONE && !hasNumbers; at = array.firstFrom(at + 1)) {
            hasNumbers = array.nameAt(at) == null;
        }
        if (!hasNumbers) {
            return array.isCounted() ? array.retain() : heap.duplicate(array);
        }
        PhpArray table = heap.newArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            PhpString name = entry.key() instanceof PhpInt index
                    ? Conversion.fromLong(heap, index.value())
                    : (PhpString) entry.key().retain();
            table.put(name, entry.value().retainAsElement());
            heap.release(name);
        }
        return table;
    }
}
