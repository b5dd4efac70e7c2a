package zvalbook.library.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Severity;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;
import zvalbook.vm.bind.Callback;
import zvalbook.vm.calls.PhpFunction;
import zvalbook.vm.classes.PhpClass;

/** The functions that are asked, in turn, to declare a class that is missing. */
final class Autoloading {
    private Autoloading() {}

    @Builtin("spl_autoload_register(?callable $callback = null, bool $throw = true, bool $prepend = false): bool")
    static boolean register(Call call, @Nullable Callback loader, boolean mayThrow, boolean prepend) {
        if (!mayThrow) {
            call.report(
                    Severity.NOTICE,
                    call.functionName() + "(): Argument #2 ($do_throw) has been ignored, "
                            + "spl_autoload_register() will always throw");
        }
        if (loader == null) {
            throw call.error("The default autoloader is not supported: pass a callback to spl_autoload_register()");
        }
        List<Callback> loaders = call.vm().classes().autoloaders();
        if (indexOf(loader, loaders) < 0) {
            loaders.add(prepend ? 0 : loaders.size(), loader.retain());
        }
        return true;
    }

    @Builtin("spl_autoload_unregister(callable $callback): bool")
    static boolean unregister(Call call, Callback loader) {
        List<Callback> loaders = call.vm().classes().autoloaders();
        int index = indexOf(loader, loaders);
        if (index >= 0) {
            loaders.remove(index).release();
        }
        return index >= 0;
    }

    /** A method that __call stands in for is a new function each time, so functions are told apart by name. */
    private static int indexOf(Callback wanted, List<Callback> loaders) {
        for (int index = 0; index < loaders.size(); index++) {
            Callback loader = loaders.get(index);
            if (loader.closure() == wanted.closure()
                    && loader.self() == wanted.self()
                    && loader.calledClass() == wanted.calledClass()
                    && loader.function().fullName().equals(wanted.function().fullName())) {
                return index;
            }
        }
        return -1;
    }

    @Builtin("spl_autoload_functions(): array")
    static PhpArray functions(Call call) {
        PhpArray callables = call.heap().newArray(0);
        for (Callback loader : call.vm().classes().autoloaders()) {
            callables.push(asCallable(call.heap(), loader));
        }
        return callables;
    }

    private static Value asCallable(Heap heap, Callback loader) {
        PhpFunction function = loader.function();
        PhpObject self = loader.self();
        if (loader.closure() != null) {
            return loader.closure().retain();
        }
        if (self != null && function == PhpClass.of(self).magic().invoke()) {
            return self.retain();
        }
        if (loader.calledClass() == null && self == null) {
            return function.name().retain();
        }
        PhpArray pair = heap.newArray(0);
        pair.push(self != null ? self.retain() : loader.calledClass().name().retain());
        pair.push(function.name().retain());
        return pair;
    }
}
