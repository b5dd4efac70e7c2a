package zvalbook.notebook.prelude;

import java.util.List;
import java.util.stream.Stream;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;

/** A function or a class of the user's, and where it is written. Its strings are in Latin-1. */
record Declared(Symbol symbol, String name, String file, int line) {
    /** Those that a name leads to now: the functions, then the classes, each in the order of their declarations. */
    static List<Declared> allIn(Vm vm) {
        Stream<Declared> classes = vm.classes().declaredByUser().stream()
                .filter(type -> !type.isAnonymous() && !type.isReplaced())
                .map(Declared::of);
        return Stream.concat(vm.functions().declaredByUser().stream().map(Declared::of), classes)
                .toList();
    }

    private static Declared of(PhpFunction function) {
        String name = function.name().toString();
        return new Declared(
                Symbol.of(Symbol.Kind.FUNCTION, name),
                name,
                function.header().file().toString(),
                function.header().line());
    }

    private static Declared of(PhpClass type) {
        String name = type.name().toString();
        return new Declared(
                Symbol.of(Symbol.Kind.CLASS, name),
                name,
                type.span().file(),
                type.span().line());
    }

    boolean isClass() {
        return symbol.kind() == Symbol.Kind.CLASS;
    }

    /** Whether another VM has the name, from the same place. */
    boolean isIn(Vm other) {
        if (isClass()) {
            PhpClass type = other.classes().find(name);
            return type != null && !type.isBuiltin() && equals(of(type));
        }
        PhpFunction function = other.functions().find(name);
        return function != null && !function.isBuiltin() && equals(of(function));
    }
}
