package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.MagicMethodTable;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.frames.Frame;

/** One use of a property through its hooks. Inside those hooks ({@code zend_is_in_hook}) it is a plain property. */
record HookedProperty(Vm vm, PhpObject object, PropertyInfo property) {
    /** Null if the property is to be used as any other. */
    static @Nullable HookedProperty of(Vm vm, PhpObject object, @Nullable PropertyInfo property) {
        if (property == null || !property.isHooked()) {
            return null;
        }
        Frame running = vm.stack().top;
        boolean inOwnHook = running != null
                && running.self != null
                && property.isVersionOf(running.function.hookedProperty())
                && (running.self == object || LazyObject.behind(running.self) == object);
        return inOwnHook ? null : new HookedProperty(vm, object, property);
    }

    /** Throws unless there is a hook or a zval to read. */
    boolean hasGetter() {
        if (property.getter() == null && property.isVirtual()) {
            throw vm.error("Property " + fullName() + " is write-only");
        }
        return property.getter() != null;
    }

    /** The owned result of the get hook. */
    Value get(boolean forWriting) {
        Value value = MagicMethodTable.callForReference(vm, property.getter(), object);
        if (forWriting && !(value instanceof Ref) && !(value instanceof PhpObject)) {
            vm.heap().releaseTemporary(value);
            throw indirectModification();
        }
        return forWriting ? value : vm.heap().unwrap(value);
    }

    PhpThrow indirectModification() {
        return vm.error("Indirect modification of " + fullName() + " is not allowed");
    }

    /** Throws unless there is a hook or a zval to write. */
    boolean hasSetter() {
        if (property.setter() == null && property.isVirtual()) {
            throw vm.error("Property " + fullName() + " is read-only");
        }
        return property.setter() != null;
    }

    void set(Value borrowed) {
        vm.heap().release(MagicMethodTable.call(vm, property.setter(), object, borrowed));
    }

    private String fullName() {
        return object.layout().displayName() + "::$" + property.name();
    }
}
