package zvalbook.vm.runtime.calls;

import zvalbook.compiler.code.FunctionCode;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.PropertyAccess;

/** What {@code parent::$name::get()} and {@code parent::$name::set()} call where the parent has no such hook. */
public record ParentHook(PropertyInfo property, boolean isGet) implements Bindings {
    private record Stubs(FunctionCode get, FunctionCode set) {}

    /** The parent's hook, or else a function that reads or writes the zval, as from zend_get_property_hook_trampoline. */
    public static PhpFunction find(Vm vm, PhpClass scope, PhpString name, boolean isGet) {
        PhpClass parent = scope.parent();
        if (parent == null) {
            throw vm.error("Cannot use \"parent\" when current class scope has no parent");
        }
        PropertyInfo property = parent.property(name);
        if (property == null || property.isPrivate()) {
            throw vm.error((property == null ? "Undefined property " : "Cannot access private property ")
                    + parent.displayName() + "::$" + name);
        }
        PhpFunction hook = isGet ? property.getter() : property.setter();
        if (hook != null) {
            Methods.checkStaticCall(vm, hook, true);
            return hook;
        }
        return bypassing(vm, property, isGet);
    }

    /** A function that passes for one of a property's hooks, and so reads or writes its zval. */
    public static PhpFunction bypassing(Vm vm, PropertyInfo property, boolean isGet) {
        Stubs stubs = vm.state(
                Stubs.class,
                () -> new Stubs(
                        vm.builtins().compileFunction("get()"), vm.builtins().compileFunction("set($value)")));
        return PhpFunction.builtin(
                        vm, isGet ? stubs.get() : stubs.set(), property.owner(), new ParentHook(property, isGet), 0)
                .named(PhpString.permanent("$" + property.name() + (isGet ? "::get" : "::set")))
                .asHookOf(property);
    }

    @Override
    public String declaration(int member) {
        return isGet ? "()" : "($value)";
    }

    @Override
    public Value invoke(int member, Call call) {
        PropertyAccess access = call.handlersOf(call.self()).property(property.name(), property.owner());
        return isGet
                ? access.read(PropertyAccess.Mode.READ)
                : access.write(call.frame().argument(0), call.frame().callerIsStrict(), true);
    }
}
