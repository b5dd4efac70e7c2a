package zvalbook.library.reflection.model;

import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** Finds what a reflector is asked for by name, or throws a ReflectionException. */
public final class Lookups {
    /** The code of some exceptions about classes. The others have 0. */
    public static final int CLASS_ERROR = -1;

    private static final String EXCEPTION = "ReflectionException";

    private Lookups() {}

    public static PhpThrow failure(Vm vm, String message) {
        return failure(vm, message, 0);
    }

    public static PhpThrow failure(Vm vm, String message, int code) {
        return vm.error(EXCEPTION, message, code);
    }

    public static PhpThrow badArgument(Call call, int position, String complaint) {
        return call.argumentError(EXCEPTION, position, complaint);
    }

    /** The class of an object, or the one that a string names. */
    public static PhpClass classOf(Vm vm, Value subject, int code) {
        return subject instanceof PhpObject object
                ? PhpClass.of(object)
                : classNamed(vm, subject.toString(), "Class", code);
    }

    public static PhpClass classNamed(Vm vm, String name, String kind, int code) {
        PhpClass type = vm.classes().load(name);
        if (type == null) {
            throw failure(
                    vm,
                    kind + " \"" + PhpString.beforeNul(name) + "\" does not exist"
                            + Omissions.note(vm, Symbol.Kind.CLASS, name),
                    code);
        }
        return type;
    }

    public static PhpFunction function(Vm vm, String name) {
        PhpFunction function = vm.functions().find(name);
        if (function == null) {
            throw failure(
                    vm,
                    "Function " + PhpString.beforeNul(name) + "() does not exist"
                            + Omissions.note(vm, Symbol.Kind.FUNCTION, name));
        }
        return function;
    }

    public static PhpThrow noProperty(Vm vm, PhpClass type, String name) {
        return failure(vm, "Property " + type.displayName() + "::$" + PhpString.beforeNul(name) + " does not exist");
    }
}
