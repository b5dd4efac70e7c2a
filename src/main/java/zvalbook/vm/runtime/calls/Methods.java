package zvalbook.vm.runtime.calls;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;

/** Finds the method that a call means, by PHP's rules of visibility and with its magic fallbacks. */
public final class Methods {
    private Methods() {}

    /** {@code zend_std_get_method}: the method for {@code $object->name()}, or null if there is none that the scope may call. */
    public static @Nullable PhpFunction find(Vm vm, PhpClass type, String name, @Nullable PhpClass scope) {
        PhpFunction method = type.method(name);
        if (method != null && scope != null && method.scope() != scope && type.isA(scope)) {
            // A private method is not overridden: code of its own class still reaches it.
            PhpFunction own = scope.method(name);
            if (own != null && own.isPrivate() && own.scope() == scope) {
                return own;
            }
        }
        if (method != null && method.isCallableFrom(scope)) {
            return method;
        }
        return type.magic().call() == null
                ? null
                : Trampoline.create(vm, type.magic().call(), name);
    }

    /** The object that a call goes to: a wrapping iterator passes on those that it has no method for. */
    public static PhpObject receiver(Vm vm, PhpObject object, String name) {
        PhpObject fallback = vm.handlersOf(object).methodFallback();
        PhpClass type = PhpClass.of(object);
        if (fallback == null || type.method(name) != null || type.magic().call() != null) {
            return object;
        }
        PhpObject inner = receiver(vm, fallback, name);
        return PhpClass.of(inner).method(name) != null
                        || PhpClass.of(inner).magic().call() != null
                ? inner
                : object;
    }

    /** {@code zend_std_get_static_method}: the method for {@code Class::name()}, where {@code self} is the caller's {@code $this}. */
    public static @Nullable PhpFunction findStatic(
            Vm vm, PhpClass type, String name, @Nullable PhpClass scope, @Nullable PhpObject self) {
        PhpFunction method = type.method(name);
        if (method != null && method.isCallableFrom(scope)) {
            return method;
        }
        if (type.magic().call() != null && self != null && PhpClass.of(self).isA(type)) {
            return Trampoline.create(vm, PhpClass.of(self).magic().call(), name);
        }
        return type.magic().callStatic() == null
                ? null
                : Trampoline.create(vm, type.magic().callStatic(), name);
    }

    /** The error for a search that found nothing. */
    public static PhpThrow missing(Vm vm, PhpClass type, String name, @Nullable PhpClass scope) {
        PhpFunction method = type.method(name);
        if (method == null) {
            return vm.error("Call to undefined method " + type.displayName() + "::" + PhpString.beforeNul(name) + "()");
        }
        return vm.error(CallMessages.hiddenMethod(
                Visibility.of(method.modifiers()),
                method.scope().displayName() + "::" + name,
                Visibility.nameOf(scope)));
    }

    /** Refuses a method that cannot be called through its class: an abstract one, or one that lacks its object. */
    public static void checkStaticCall(Vm vm, PhpFunction method, boolean hasObject) {
        if (method.isAbstract()) {
            throw vm.error("Cannot call abstract method " + method.fullName() + "()");
        }
        if (method.scope().isTrait()) {
            vm.report(CallMessages.staticMethodOfTrait(method.fullName()));
            vm.pending().check();
        }
        if (!method.isStatic() && !hasObject) {
            throw vm.error(CallMessages.calledStatically(method.fullName()));
        }
    }
}
