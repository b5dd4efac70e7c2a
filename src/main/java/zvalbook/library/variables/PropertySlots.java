package zvalbook.library.variables;

import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.vm.Vm;

/** References to slots that may be typed properties. */
public final class PropertySlots {
    private PropertySlots() {}

    /** As {@link Heap#makeRef}; a new reference in a typed property is bound by that type. */
    public static Ref reference(Vm vm, Indirect slot) {
        boolean isNew = !(slot.get() instanceof Ref);
        Ref ref = vm.heap().makeRef(slot);
        if (isNew && slot.owner() instanceof PhpObject object && object.layout().slotType(slot.index()) != null) {
            ref.addTypeSource(vm.heap(), object.layout().slotType(slot.index()));
        }
        return ref;
    }
}
