package zvalbook.library.reflection.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;

/**
 * The method that another one implements or overrides at its root. The engine stores it as it links a class, in {@code
 * do_inheritance_check_on_method}. Only Reflection asks for it here, so it is found when it is asked for.
 */
public final class Prototypes {
    private Prototypes() {}

    /** Of a method as a class has it: an inherited one can gain a prototype from an interface of that class. */
    public static @Nullable PhpFunction of(PhpClass type, PhpFunction method) {
        if (type.isInterface() || inherited(type, method) != method) {
            return null;
        }
        PhpClass parent = type.parent();
        PhpFunction above = parent == null ? null : inherited(parent, method);
        PhpFunction prototype = above == null ? null : above == method ? of(parent, method) : through(parent, above);
        for (PhpClass contract : contractsOf(type)) {
            PhpFunction demanded = inherited(contract, method);
            if (demanded != null && demanded != method) {
                prototype = through(contract, demanded);
            }
        }
        return prototype;
    }

    /** The interfaces that a class is checked against, in turn: those that it names and does not have from its parent. */
    private static List<PhpClass> contractsOf(PhpClass type) {
        List<PhpClass> named = new ArrayList<>();
        for (String name : type.declaration().interfaces()) {
            type.interfaces().stream()
                    .filter(contract -> Symbol.sameName(contract.displayName(), name))
                    .forEach(named::add);
        }
        // The rest came through those, but for an alias, or the Stringable of a trait's __toString().
        type.interfaces().stream()
                .filter(contract -> named.stream().noneMatch(each -> each.isA(contract)))
                .toList()
                .forEach(named::add);
        named.removeIf(contract -> type.parent() != null && type.parent().isA(contract));
        return named;
    }

    /** A closure that is made from a method is a copy of it, with its prototype. */
    public static @Nullable PhpFunction ofClosure(PhpFunction function) {
        PhpFunction method = function.scope() == null ? null : inherited(function.scope(), function);
        return method == null || method.code() != function.code() ? null : of(function.scope(), method);
    }

    /** What a method gets from the one that it overrides. A constructor answers only to an abstract one. */
    private static @Nullable PhpFunction through(PhpClass type, PhpFunction overridden) {
        boolean isConstructor = FunctionModel.isConstructor(overridden);
        if (overridden.isPrivate() && !overridden.isAbstract() && !isConstructor) {
            return null;
        }
        PhpFunction root = Objects.requireNonNullElse(of(type, overridden), overridden);
        return isConstructor && !root.isAbstract() ? null : root;
    }

    /** The method or the hook of a class that stands where this one does. */
    private static @Nullable PhpFunction inherited(PhpClass type, PhpFunction method) {
        PropertyInfo hooked = method.hookedProperty();
        if (hooked == null) {
            return type.method(method.name().toString());
        }
        PropertyInfo property = type.property(hooked.name());
        if (property == null) {
            return null;
        }
        return method == hooked.getter() ? property.getter() : property.setter();
    }
}
