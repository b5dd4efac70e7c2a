package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** One {@code ...} among the arguments of a call. */
final class Spread {
    private final Frame call;
    private boolean named;

    Spread(Frame call) {
        this.call = call;
    }

    /** The elements of a variable can be passed by reference, for which the array is first separated. */
    void passArray(Place holder, boolean isVariable) {
        PhpArray array = (PhpArray) holder.get();
        call.vm.stack().extend(call, array.count());
        if (isVariable && anyByReference(array)) {
            array = call.heap.separateIn(holder);
        }
        for (int at = array.firstFrom(0); at != PhpArray.NONE; at = array.firstFrom(at + 1)) {
            int position = claim(array.nameAt(at));
            Value argument;
            if (!call.function.takesReference(position)) {
                argument = array.valueAt(at).deref().retain();
            } else if (isVariable || array.rawAt(at) instanceof Ref) {
                argument = call.heap.makeRef(array.placeAt(at)).retain();
            } else {
                argument = call.heap.newRef(array.valueAt(at).retain());
            }
            Passing.store(call, position, array.nameAt(at), argument);
        }
    }

    private boolean anyByReference(PhpArray array) {
        int next = call.argumentCount;
        for (int at = array.firstFrom(0);
                at != PhpArray.NONE && call.routine.takesReferences;
                at = array.firstFrom(at + 1)) {
            if (call.function.takesReference(
                    array.nameAt(at) == null ? next++ : Passing.positionOf(call, array.nameAt(at)))) {
                return true;
            }
        }
        return false;
    }

    boolean passCurrent(ObjectIterator iterator) {
        Value element = iterator.current();
        Value key = iterator.key();
        try {
            if (!(key instanceof PhpInt) && !(key instanceof PhpString)) {
                throw call.vm.error("Keys must be of type int|string during argument unpacking");
            }
            PhpString name = key instanceof PhpString text && ArrayKeys.normalize(text) == text ? text : null;
            call.vm.stack().extend(call, 1);
            int position = claim(name);
            Value argument = element.deref().retain();
            if (call.function.takesReference(position)) {
                call.vm.warning("Cannot pass by-reference argument "
                        + ((position == Passing.COLLECTED ? call.argumentCount : position) + 1) + " of "
                        + call.function.fullName() + "() by unpacking a Traversable, passing by-value instead");
                argument = call.heap.newRef(argument);
            }
            Passing.store(call, position, name, argument);
            return true;
        } finally {
            call.heap.release(key);
        }
    }

    private int claim(@Nullable PhpString name) {
        if (named && name == null) {
            throw call.vm.error("Cannot use positional argument after named argument during unpacking");
        }
        named = name != null;
        return named ? Passing.claim(call, name) : call.argumentCount;
    }
}
