package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;

/**
 * What square brackets do to an object. A builtin object may implement this itself; any other goes through
 * ArrayAccess. Offsets and values are borrowed, and the offset of {@code []} is Java's null.
 */
public interface Dimensions {
    /** The owned element. It may be a reference, and a write reaches only that or what {@link #forWriting} gives. */
    Value readElement(@Nullable Value offset, PropertyAccess.Mode mode);

    void writeElement(@Nullable Value offset, Value value);

    boolean hasElement(Value offset, boolean mustBeTrue);

    void unsetElement(Value offset);

    /** Whether the engine's handler gives null along with its exception. Most give no value at all. */
    default boolean failedReadGivesNull() {
        return false;
    }

    /** What a builtin object gives for an element that is about to be written. A reference that nobody shares ends. */
    static Value forWriting(Heap heap, Indirect element) {
        if (element.get() instanceof Ref ref && ref.refcount() == 1) {
            element.set(heap.unwrap(ref));
        }
        return element;
    }

    /** Brackets as calls of the methods of ArrayAccess, for a builtin object whose subclass has its own. */
    static Dimensions throughMethods(Vm vm, PhpObject object) {
        return new OffsetMethods(vm, object);
    }

    static Dimensions of(Vm vm, PhpObject object) {
        if (object instanceof Dimensions own) {
            return own;
        }
        if (!vm.instanceOf(object, "ArrayAccess")) {
            throw refuse(vm, object);
        }
        return new OffsetMethods(vm, object);
    }

    static PhpThrow refuse(Vm vm, PhpObject object) {
        return vm.error("Cannot use object of type " + object.layout().displayName() + " as array");
    }
}
