package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;

/** Square brackets as calls of the methods of ArrayAccess: {@code zend_std_read_dimension} and its three siblings. */
public record OffsetMethods(Vm vm, PhpObject object) {
    static OffsetMethods of(Vm vm, PhpObject object) {
        if (!vm.instanceOf(object, "ArrayAccess")) {
            throw refuse(vm, object);
        }
        return new OffsetMethods(vm, object);
    }

    public static PhpThrow refuse(Vm vm, PhpObject object) {
        return vm.error("Cannot use object of type " + object.layout().displayName() + " as array");
    }

    Value read(@Nullable Value offset, PropertyAccess.Mode mode) {
        Value key = hold(offset);
        try {
            return mode == PropertyAccess.Mode.QUIET && !ask("offsetexists", key) ? Tag.NULL : call("offsetget", key);
        } finally {
            letGo(key);
        }
    }

    void write(@Nullable Value offset, Value value) {
        Value key = hold(offset);
        try {
            vm.heap().release(call("offsetset", key, value));
        } finally {
            letGo(key);
        }
    }

    boolean has(Value offset, boolean mustBeTrue) {
        Value key = hold(offset);
        try {
            return ask("offsetexists", key) && (!mustBeTrue || ask("offsetget", key));
        } finally {
            letGo(key);
        }
    }

    void unset(Value offset) {
        Value key = hold(offset);
        try {
            vm.heap().release(call("offsetunset", key));
        } finally {
            letGo(key);
        }
    }

    /** Retains the object and the offset, since the method may overwrite the variables that they came from. */
    private Value hold(@Nullable Value offset) {
        object.retain();
        return offset == null ? Tag.NULL : offset.retain();
    }

    private void letGo(Value key) {
        vm.heap().release(object);
        vm.heap().release(key);
    }

    private boolean ask(String method, Value key) {
        return Conversion.consumeAsBool(vm, call(method, key));
    }

    private Value call(String method, Value... arguments) {
        return Callback.ofMethod(vm, PhpClass.of(object).method(method), object).callForReference(null, arguments);
    }
}
