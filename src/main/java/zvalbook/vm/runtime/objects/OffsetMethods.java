package zvalbook.vm.runtime.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;

/** Square brackets on an object that implements ArrayAccess. */
record OffsetMethods(Vm vm, PhpObject object) implements Dimensions {
    @Override
    public Value readElement(@Nullable Value offset, PropertyAccess.Mode mode) {
        Value key = hold(offset);
        try {
            return mode == PropertyAccess.Mode.QUIET && !ask("offsetexists", key) ? Tag.NULL : call("offsetget", key);
        } finally {
            letGo(key);
        }
    }

    @Override
    public void writeElement(@Nullable Value offset, Value value) {
        Value key = hold(offset);
        try {
            vm.heap().release(call("offsetset", key, value));
        } finally {
            letGo(key);
        }
    }

    @Override
    public boolean hasElement(Value offset, boolean mustBeTrue) {
        Value key = hold(offset);
        try {
            return ask("offsetexists", key) && (!mustBeTrue || ask("offsetget", key));
        } finally {
            letGo(key);
        }
    }

    @Override
    public void unsetElement(Value offset) {
        Value key = hold(offset);
        try {
            vm.heap().release(call("offsetunset", key));
        } finally {
            letGo(key);
        }
    }

    /** The method may overwrite the variables that the object and the offset came from. */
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
