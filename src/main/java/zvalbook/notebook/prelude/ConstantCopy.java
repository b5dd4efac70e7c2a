package zvalbook.notebook.prelude;

import java.util.Iterator;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/** Gives another VM a constant by its value, for what its code would not work out again: a time, or a random number. */
final class ConstantCopy {
    private ConstantCopy() {}

    /** Whether a value is made of no more than numbers, strings and arrays. */
    static boolean isPlain(Value value, Runnable pollInterrupt) {
        if (!(value instanceof PhpArray array)) {
            return value.type().compareTo(Type.ARRAY) < 0;
        }
        pollInterrupt.run();
        for (PhpArray.Entry entry : array.entries()) {
            if (!isPlain(entry.value(), pollInterrupt)) {
                return false;
            }
        }
        return true;
    }

    /** Takes a borrowed, plain value of another heap, and does nothing if the constant has that value already. */
    static void define(Vm vm, String name, Value plain) {
        Value present = vm.constants().find(name);
        if (present == null || !areAlike(present, plain)) {
            vm.constants().define(vm.heap().intern(name), copy(plain, vm.heap()));
        }
    }

    /** As {@code ===}, but it leaves no mark on an array of the other heap. */
    private static boolean areAlike(Value one, Value other) {
        if (one instanceof PhpFloat left && other instanceof PhpFloat right) {
            return Double.compare(left.value(), right.value()) == 0;
        }
        if (!(one instanceof PhpArray left && other instanceof PhpArray right)) {
            return one.type() == other.type() && one.toString().equals(other.toString());
        }
        if (left.count() != right.count()) {
            return false;
        }
        Iterator<PhpArray.Entry> others = right.entries().iterator();
        for (PhpArray.Entry entry : left.entries()) {
            PhpArray.Entry twin = others.next();
            if (!areAlike(entry.key(), twin.key()) || !areAlike(entry.value(), twin.value())) {
                return false;
            }
        }
        return true;
    }

    private static Value copy(Value plain, Heap heap) {
        if (plain instanceof PhpString text) {
            return text.isCounted() ? heap.newString(text.toByteArray()) : heap.intern(text.toString());
        }
        if (!(plain instanceof PhpArray array) || !array.isCounted()) {
            return plain;
        }
        PhpArray copy = heap.newArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            Value key = copy(entry.key(), heap);
            copy.put(key, copy(entry.value(), heap));
            heap.releaseTemporary(key);
        }
        return copy;
    }
}
