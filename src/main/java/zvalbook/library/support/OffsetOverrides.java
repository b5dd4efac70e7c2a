package zvalbook.library.support;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;

/** Square brackets on a builtin container, where a subclass has its own {@code offset*} method. */
public final class OffsetOverrides {
    private OffsetOverrides() {}

    /** The owned result may be a reference. */
    public static Value get(Vm vm, PhpObject container, @Nullable Value offset) {
        return Callback.ofMethod(vm, PhpClass.of(container).method("offsetget"), container)
                .callForReference(null, offset == null ? Tag.NULL : offset);
    }

    public static void set(Vm vm, PhpObject container, @Nullable Value offset, Value value) {
        vm.heap().release(vm.callMethod(container, "offsetset", offset == null ? Tag.NULL : offset, value));
    }

    public static boolean exists(Vm vm, PhpObject container, Value offset) {
        return Conversion.consumeAsBool(vm, vm.callMethod(container, "offsetexists", offset));
    }

    public static void unset(Vm vm, PhpObject container, Value offset) {
        vm.heap().release(vm.callMethod(container, "offsetunset", offset));
    }
}
