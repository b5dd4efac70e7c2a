package zvalbook.library.streams.core;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** Calls to the methods of a user's wrapper or filter. An exception is parked, and the stream's work goes on as in C. */
public final class UserCalls {
    private UserCalls() {}

    /** Whether the object has a public method of this lower-case name, or takes all calls. */
    public static boolean has(Vm vm, PhpObject object, String name) {
        return find(vm, object, name) != null;
    }

    /** The owned result; false if it throws, and null if there is no such method. The arguments are borrowed. */
    public static @Nullable Value call(Vm vm, PhpObject object, String name, Value... arguments) {
        PhpFunction method = find(vm, object, name);
        return method == null
                ? null
                : vm.pending()
                        .attempt(() -> Callback.ofMethod(vm, method, object).call(arguments), Tag.FALSE);
    }

    private static @Nullable PhpFunction find(Vm vm, PhpObject object, String name) {
        PhpClass type = PhpClass.of(object);
        PhpFunction method = type.method(name);
        if (method != null && method.isPublic()) {
            return method;
        }
        return type.method("__call") == null ? null : Methods.find(vm, type, name, null);
    }

    /** Writes a borrowed value to a property, as the object's own class would. */
    public static void setProperty(Vm vm, PhpObject object, PhpString name, Value value) {
        vm.pending().attempt(() -> {
            vm.handlersOf(object).property(name, PhpClass.of(object)).write(value, false, false);
        });
    }
}
