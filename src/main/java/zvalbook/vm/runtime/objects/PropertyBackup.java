package zvalbook.vm.runtime.objects;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** The properties that a lazy object had before its initializer ran, which it gets back if that fails. It owns them. */
final class PropertyBackup {
    private static final PhpString LABEL = PhpString.permanent("property before initialization");
    private static final int ZVAL_BYTES = 16;

    private final Heap heap;
    private final PhpObject object;
    private final @Nullable Value[] values;
    private final BitSet unset = new BitSet();
    private @Nullable PhpArray table;
    private int address;

    PropertyBackup(Heap heap, PhpObject object) {
        this.heap = heap;
        this.object = object;
        address = heap.allocator().allocate((long) ZVAL_BYTES * object.layout().zvalCount());
        values = new Value[object.layout().slotCount()];
        for (int slot = 0; slot < values.length; slot++) {
            values[slot] =
                    object.rawAt(slot) == null ? null : object.valueAt(slot).retain();
            unset.set(slot, object.wasUnset(slot));
        }
        table = object.propertyTable() == null ? null : object.propertyTable().retain();
    }

    /** {@code zend_lazy_object_revert_init}. Unless {@code releasing}, what the object has in their place is left to a recovery. */
    void restore(boolean releasing) {
        for (int slot = 0; slot < values.length; slot++) {
            Value replaced = takeFrom(object, slot);
            heap.release(releasing ? replaced : null);
            object.setAt(slot, values[slot]);
            PropertyInfo typed = PhpClass.of(object).slotType(slot);
            if (values[slot] instanceof Ref ref && typed != null) {
                ref.addTypeSource(heap, typed);
            }
            values[slot] = null;
            object.setUnset(slot, unset.get(slot));
        }
        freeMemory();
        PhpArray changed = object.propertyTable();
        object.setPropertyTable(table);
        table = null;
        heap.releaseTemporary(releasing ? changed : null);
    }

    void discard() {
        for (int slot = 0; slot < values.length; slot++) {
            Value old = values[slot];
            values[slot] = null;
            heap.release(old);
        }
        freeMemory();
        PhpArray old = table;
        table = null;
        heap.releaseTemporary(old);
    }

    private void freeMemory() {
        heap.allocator().freeIfAllocated(address);
        address = Allocator.NOWHERE;
    }

    /** Empties a slot, and returns what it held, owned. */
    static @Nullable Value takeFrom(PhpObject object, int slot) {
        Value value = object.valueAt(slot);
        if (value instanceof Ref ref && object.layout().slotType(slot) != null) {
            ref.removeTypeSource(object.layout().slotType(slot));
        }
        object.setAt(slot, null);
        return value;
    }

    void listEdges(Edges edges) {
        edges.addAllocation(address);
        for (Value value : values) {
            if (value != null) {
                edges.addUntraced(Edges.Kind.INTERNAL, LABEL, 0, value);
            }
        }
        if (table != null) {
            edges.addUntraced(Edges.Kind.INTERNAL, LABEL, 0, table);
        }
    }
}
