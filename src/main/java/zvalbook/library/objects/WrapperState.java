package zvalbook.library.objects;

import zvalbook.heap.Container;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.variables.FormatReader;
import zvalbook.library.variables.FormatWriter;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.ObjectCasts;

/** An {@link ArrayWrapper} as serialize() stores it: flags, storage, properties, and the class of its iterators. */
final class WrapperState {
    private static final int WRAPS_ITSELF = 1 << 24;

    private WrapperState() {}

    static PhpArray save(Heap heap, ArrayWrapper wrapper) {
        Value storage = wrapper.storage();
        PhpArray state = heap.newArray(0);
        state.push(PhpInt.of(wrapper.getFlags() | (storage == null ? WRAPS_ITSELF : 0)));
        state.push(storage == null ? Tag.NULL : storage.retain());
        state.push(ObjectCasts.withArrayKeys(heap, wrapper.properties(), true));
        state.push(
                wrapper instanceof ArrayObject object && !object.iteratorClass().isBuiltin()
                        ? object.getIteratorClass()
                        : Tag.NULL);
        return state;
    }

    static void restore(Call call, ArrayWrapper wrapper, PhpArray state) {
        Value storage = state.get(1);
        Value iteratorClass = state.get(3) == null ? Tag.NULL : state.get(3);
        if (!(state.get(0) instanceof PhpInt flags)
                || storage == null
                || !(state.get(2) instanceof PhpArray properties)
                || !(iteratorClass == Tag.NULL || iteratorClass instanceof PhpString)) {
            throw call.error("UnexpectedValueException", "Incomplete or ill-typed serialization data");
        }
        wrapper.setFlags(flags.value());
        if ((flags.value() & WRAPS_ITSELF) != 0) {
            wrapper.replaceStorage(null);
        } else if (storage instanceof Container) {
            wrapper.wrap(call, storage, true);
        } else {
            throw call.error("InvalidArgumentException", "Passed variable is not an array or object");
        }
        SavedProperties.load(call, wrapper, properties);
        if (iteratorClass instanceof PhpString name && wrapper instanceof ArrayObject object) {
            PhpClass type = call.vm().classes().load(name.toString());
            if (type == null || !ArrayObject.canIterate(call, type)) {
                throw call.error(
                        "InvalidArgumentException",
                        "Cannot deserialize ArrayObject with iterator class '" + name + "'; "
                                + (type == null
                                        ? "no such class exists"
                                        : "this class does not implement the Iterator interface"));
            }
            object.setIteratorClass(call, name);
        }
    }

    /** The older form, of the Serializable interface. */
    static void write(Call call, ArrayWrapper wrapper, FormatWriter writer) {
        Value storage = wrapper.storage();
        writer.text("x:").value(PhpInt.of(wrapper.getFlags() | (storage == null ? WRAPS_ITSELF : 0)));
        if (storage != null) {
            writer.root(storage).text(";");
        }
        writer.text("m:").root(wrapper.properties());
    }

    static void read(Call call, ArrayWrapper wrapper, FormatReader reader) {
        reader.expect("x:");
        long flags = reader.integer();
        if ((flags & WRAPS_ITSELF) != 0) {
            wrapper.setFlags(flags);
            wrapper.replaceStorage(null);
        } else {
            boolean mayBeStorage = reader.isAt('a') || reader.isAt('O') || reader.isAt('C') || reader.isAt('r');
            if (!mayBeStorage || !(reader.value() instanceof Container storage)) {
                throw reader.failure();
            }
            wrapper.setFlags(flags);
            wrapper.wrap(call, storage instanceof PhpArray ? call.hold(reader.takeLast()) : storage, true);
            reader.expect(";");
        }
        reader.expect("m:");
        if (!(reader.value() instanceof PhpArray properties)) {
            throw reader.failure();
        }
        SavedProperties.load(call, wrapper, properties);
    }
}
