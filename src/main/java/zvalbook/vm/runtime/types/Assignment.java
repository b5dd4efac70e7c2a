package zvalbook.vm.runtime.types;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.classes.PropertyInfo;

/** What {@code =} and {@code =&} do to a place. The old value goes last, so its destructor sees the new one. */
public final class Assignment {
    private Assignment() {}

    /** Stores an owned value, through a reference if the place holds one. */
    public static void store(Vm vm, Place place, Value owned, boolean strict) {
        Place target = place.target();
        Value value =
                target instanceof Ref ref && ref.isTyped() ? TypedProperties.check(vm, ref, owned, strict) : owned;
        Value old = target.get();
        target.set(value);
        vm.heap().release(old);
    }

    /** As {@link #store}, and returns an owned copy of what was stored, which a typed reference may have coerced. */
    public static Value storeAndCopy(Vm vm, Place place, Value owned, boolean strict) {
        Place target = place.target();
        Value value =
                target instanceof Ref ref && ref.isTyped() ? TypedProperties.check(vm, ref, owned, strict) : owned;
        value.countUp();
        Value old = target.get();
        target.set(value);
        vm.heap().release(old);
        return value;
    }

    /** Before a temporary is stored: a typed reference takes a copy and drops the original, which makes a possible root. */
    public static void offerTemporary(Heap heap, Place place, Value temporary) {
        if (place.target() instanceof Ref ref && ref.isTyped() && temporary.isCounted()) {
            heap.collector().suspect(temporary);
        }
    }

    /** Makes a slot one more holder of a borrowed reference. {@code property} is the slot's, if it has a type. */
    public static void bind(Heap heap, Indirect slot, Ref ref, @Nullable PropertyInfo property) {
        Value old = slot.get();
        if (property != null) {
            if (old instanceof Ref oldRef) {
                oldRef.removeTypeSource(property);
            }
            ref.addTypeSource(heap, property);
        }
        slot.set(ref.retain());
        heap.release(old);
    }
}
