package zvalbook.library.reflection.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Makes objects for Reflection. Results are owned. */
public final class Instances {
    private Instances() {}

    /** {@code object_init_ex}. */
    public static PhpObject withoutConstructor(PhpClass type) {
        type.checkInstantiable();
        return type.instantiate();
    }

    /** As {@code ReflectionClass::newInstance()}. Arguments are borrowed. */
    public static PhpObject construct(
            Call call, PhpClass type, List<Value> arguments, @Nullable PhpArray named, boolean hasArguments) {
        Vm vm = call.vm();
        try (ValueScope scope = call.scope()) {
            PhpObject object = scope.holdAsVariable(withoutConstructor(type));
            PhpFunction constructor = constructorOf(vm, object, type);
            if (constructor == null && hasArguments) {
                throw Lookups.failure(
                        vm,
                        "Class " + type.displayName()
                                + " does not have a constructor, so you cannot pass any constructor arguments");
            } else if (constructor != null && !constructor.isPublic()) {
                throw Lookups.failure(vm, "Access to non-public constructor of class " + type.displayName());
            } else if (constructor != null) {
                runConstructor(vm, constructor, object, arguments, named);
            }
            return scope.handOver(object);
        }
    }

    /** {@code zend_std_get_constructor}, which refuses one that the scope may not call. */
    static @Nullable PhpFunction constructorOf(Vm vm, PhpObject object, @Nullable PhpClass scope) {
        boolean isFound = false;
        try {
            PhpFunction constructor = vm.handlersOf(object).findConstructor();
            if (constructor != null && !constructor.isCallableFrom(scope)) {
                throw vm.error(CallMessages.hiddenConstructor(
                        Visibility.of(constructor.modifiers()), constructor.fullName(), Visibility.nameOf(scope)));
            }
            isFound = true;
            return constructor;
        } finally {
            if (!isFound) {
                object.skipDestructor();
            }
        }
    }

    static void runConstructor(
            Vm vm, PhpFunction constructor, PhpObject object, List<Value> arguments, @Nullable PhpArray named) {
        try {
            vm.heap()
                    .release(Callback.ofMethod(vm, constructor, object)
                            .callForReference(named, arguments.toArray(new Value[0])));
        } catch (PhpThrow thrown) {
            object.skipDestructor();
            throw thrown;
        }
    }

    /** The engine makes an object to see whether it has a {@code clone_obj} handler. Here only a clone tells. */
    public static boolean isCloneable(Vm vm, PhpClass type) {
        if (!ClassModel.isConcrete(type)) {
            return false;
        } else if (type.method("__clone") != null) {
            return type.method("__clone").isPublic();
        } else if (FunctionModel.isClosureClass(type)) {
            return true;
        }
        try (ValueScope scope = new ValueScope(vm)) {
            PhpObject object = scope.hold(type.instantiate());
            object.skipDestructor();
            PhpObject copy = object.hasStandardHandlers()
                    ? object
                    : scope.hold(vm.handlersOf(object).cloneObject());
            if (copy != null) {
                copy.skipDestructor();
            }
            return copy != null;
        }
    }
}
