package zvalbook.library.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.Autoloaders;
import zvalbook.vm.runtime.classes.Classes;
import zvalbook.vm.runtime.classes.PhpClass;

/** The functions that are asked, in turn, to declare a class that is missing. */
final class Autoloading {
    /** The endings of the files that the default autoloader tries. */
    private static final class Extensions {
        String list = ".inc,.php";

        static Extensions of(Call call) {
            return call.state(Extensions.class, Extensions::new);
        }
    }

    private Autoloading() {}

    @Builtin("spl_autoload_register(?callable $callback = null, bool $throw = true, bool $prepend = false): bool")
    static boolean register(Call call, @Nullable Callback given, boolean mayThrow, boolean prepend) {
        if (!mayThrow) {
            call.report(
                    Severity.NOTICE,
                    call.functionName() + "(): Argument #2 ($do_throw) has been ignored, "
                            + "spl_autoload_register() will always throw");
        }
        Callback loader = given != null
                ? given
                : new Callback(call.vm(), call.vm().functions().find("spl_autoload"), null, null, null);
        if (isDispatcher(loader)) {
            throw call.valueError(1, "must not be the spl_autoload_call() function");
        }
        call.vm().classes().autoloaders().add(loader, prepend);
        call.vm().witness().addedAutoloader();
        return true;
    }

    @Builtin("spl_autoload_unregister(callable $callback): bool")
    static boolean unregister(Call call, Callback loader) {
        Autoloaders loaders = call.vm().classes().autoloaders();
        if (isDispatcher(loader)) {
            call.report(LibraryMessages.allAutoloadersUnregistered());
            while (loaders.count() > 0) {
                loaders.remove(loaders.get(0));
            }
            return true;
        }
        return loaders.remove(loader);
    }

    private static boolean isDispatcher(Callback loader) {
        return loader.function().fullName().equals("spl_autoload_call");
    }

    @Builtin("spl_autoload_call(string $class): void")
    static void dispatch(Call call, PhpString name) {
        Classes classes = call.vm().classes();
        for (int index = 0; index < classes.autoloaders().count(); index++) {
            call.heap().release(classes.autoloaders().get(index).call(name));
            if (classes.find(name.toString()) != null) {
                return;
            }
        }
    }

    /** The default autoloader looks on the include path for the class's name in lower case. */
    @Builtin("spl_autoload(string $class, ?string $file_extensions = null): void")
    static void loadFromIncludePath(Call call, PhpString name, @Nullable PhpString extensions) {
        String stem = Symbol.lowerCase(name.toString()).replace('\\', '/');
        String list = extensions == null ? Extensions.of(call).list : extensions.toString();
        for (String extension : list.isEmpty() ? new String[0] : list.split(",", -1)) {
            if (call.vm().scripts().includeIfFound(stem + extension)
                    && call.vm().classes().find(name.toString()) != null) {
                return;
            }
        }
    }

    @Builtin("spl_autoload_extensions(?string $file_extensions = null): string")
    static @Nullable String extensions(Call call, @Nullable PhpString list) {
        if (list == null) {
            return Extensions.of(call).list;
        }
        Extensions.of(call).list = list.toString();
        return null;
    }

    @Builtin("spl_autoload_functions(): array")
    static PhpArray functions(Call call) {
        PhpArray callables = call.heap().newArray(0);
        Autoloaders loaders = call.vm().classes().autoloaders();
        for (int index = 0; index < loaders.count(); index++) {
            callables.push(asCallable(call.heap(), loaders.get(index)));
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
