package zvalbook.library.arrays;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.library.strings.Texts;
import zvalbook.operators.ArrayKeys;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.runtime.bind.Call;

/** Steps that many array functions share. */
final class Elements {

    private Elements() {}

    /** An array for a function to fill and then return with {@code retain()}; an exception frees it. */
    static PhpArray newResult(Call call, long sizeHint) {
        return call.hold(call.heap().newArray(sizeHint));
    }

    /** The array behind a parameter by reference, separated so that it may be changed. */
    static PhpArray writable(Heap heap, Ref array) {
        return heap.separateIn(array);
    }

    /** The argument itself if it is a temporary that nobody else can see change, and else a copy; owned by the call. */
    static PhpArray reuseOrCopy(Call call, PhpArray argument) {
        return argument.isShared() ? call.hold(call.heap().duplicate(argument)) : argument;
    }

    /** Checks an argument that the signature leaves untyped. */
    static PhpArray arrayArgument(Call call, int position, Value argument) {
        if (argument instanceof PhpArray array) {
            return array;
        }
        throw call.wrongType(position, "array", argument);
    }

    /** Stores an owned value under the key that a position has in another array. */
    static void putUnderKey(PhpArray target, PhpArray source, int position, Value owned) {
        PhpString name = source.nameAt(position);
        target.replaceAt(name != null ? target.findOrAdd(name) : target.findOrAdd(source.indexAt(position)), owned);
    }

    static void copyWithKey(PhpArray target, PhpArray source, int position) {
        putUnderKey(target, source, position, source.valueAt(position).retainAsElement());
    }

    /** Copies an element under its string key, or else under the next index. */
    static void copyRenumbered(PhpArray target, PhpArray source, int position) {
        if (source.nameAt(position) == null) {
            target.pushCopy(source, position);
        } else {
            copyWithKey(target, source, position);
        }
    }

    static void copy(PhpArray target, PhpArray source, int position, boolean preserveKeys) {
        if (preserveKeys) {
            copyWithKey(target, source, position);
        } else {
            copyRenumbered(target, source, position);
        }
    }

    /** Appends a borrowed value to an array whose keys a script chose, so that its indexes may have run out. */
    static void appendChecked(Call call, PhpArray target, Value value) {
        int position = target.addNext();
        if (position == PhpArray.NONE) {
            throw call.error(ElementMessages.noNextIndex());
        }
        target.setAt(position, value.retain());
    }

    /** What {@link Value#retainAsElement} would count, borrowed. */
    static Value withoutLoneReference(Value element) {
        return element.refcount() == 1 ? element.deref() : element;
    }

    /** Files a borrowed value under any key, which becomes a string unless it is an integer. */
    static void putUnderStringKey(Call call, PhpArray target, Value key, Value value) {
        call.pollInterrupt();
        if (key instanceof PhpInt) {
            target.put(key, value.retain());
        } else {
            PhpString name = Texts.convert(call, key);
            target.put(ArrayKeys.normalize(name), value.retain());
            call.heap().release(name);
        }
    }

    /** The positions of the elements, in order. */
    static int[] positions(PhpArray array) {
        int[] positions = new int[array.count()];
        int position = PhpArray.NONE;
        for (int i = 0; i < positions.length; i++) {
            position = array.firstFrom(position + 1);
            positions[i] = position;
        }
        return positions;
    }

    /** The elements in order, borrowed, references and all. */
    static List<Value> values(PhpArray array) {
        List<Value> values = new ArrayList<>(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            values.add(entry.value());
        }
        return values;
    }
}
