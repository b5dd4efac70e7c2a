package zvalbook.vm.runtime.classes;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.ownership.ValueScope;

/** A class's magic methods, found once so that no property access has to look for them. */
public record MagicMethodTable(
        @Nullable PhpFunction constructor,
        @Nullable PhpFunction destructor,
        @Nullable PhpFunction cloner,
        @Nullable PhpFunction get,
        @Nullable PhpFunction set,
        @Nullable PhpFunction isset,
        @Nullable PhpFunction unset,
        @Nullable PhpFunction call,
        @Nullable PhpFunction callStatic,
        @Nullable PhpFunction toText,
        @Nullable PhpFunction invoke,
        @Nullable PhpFunction debugInfo) {

    static MagicMethodTable of(Map<String, PhpFunction> methods) {
        return new MagicMethodTable(
                methods.get("__construct"),
                methods.get("__destruct"),
                methods.get("__clone"),
                methods.get("__get"),
                methods.get("__set"),
                methods.get("__isset"),
                methods.get("__unset"),
                methods.get("__call"),
                methods.get("__callstatic"),
                methods.get("__tostring"),
                methods.get("__invoke"),
                methods.get("__debuginfo"));
    }

    boolean interceptsProperties() {
        return get != null || set != null || isset != null || unset != null;
    }

    /** Calls a method while holding a count on the object, which the method may drop from its last variable. */
    public static Value call(Vm vm, PhpFunction method, PhpObject object, Value... arguments) {
        return vm.heap().unwrap(callForReference(vm, method, object, arguments));
    }

    public static Value callForReference(Vm vm, PhpFunction method, PhpObject object, Value... arguments) {
        // A fiber that is suspended in the method lists this count.
        ValueScope scope = vm.contexts().current().scopes();
        scope.hold(object.retain());
        Value result = Tag.NULL;
        try {
            result = Callback.ofMethod(vm, method, object).callForReference(null, arguments);
        } catch (PhpThrow thrown) {
            vm.pending().park(thrown.exception());
        } finally {
            scope.handOver(object);
        }
        vm.heap().release(object);
        return Invoker.unlessThrown(vm, result);
    }
}
