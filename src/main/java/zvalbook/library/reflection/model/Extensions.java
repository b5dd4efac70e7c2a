package zvalbook.library.reflection.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.classes.PhpClass;

/** Which of PHP's extensions each builtin belongs to. */
public final class Extensions {
    private Extensions() {}

    /** Null for a user's class. */
    public static @Nullable String of(Vm vm, PhpClass type) {
        return type.isBuiltin() ? of(vm, Symbol.Kind.CLASS, type.displayName()) : null;
    }

    /** Null for a name that real PHP does not have. */
    public static @Nullable String of(Vm vm, Symbol.Kind kind, String name) {
        return Omissions.extensionOf(vm, Symbol.of(kind, name));
    }

    /** The builtin functions or classes, in PHP's order. */
    public static List<String> names(Vm vm, Symbol.Kind kind) {
        return vm.builtins().inPhpOrder(kind, vm.builtins().names(kind));
    }
}
