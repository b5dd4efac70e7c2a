package zvalbook.library.reflection.model;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Parameter;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.Modifiers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.PropertyInfo;
import zvalbook.vm.runtime.objects.Closure;

/** What Reflection derives about a function or a method. */
public final class FunctionModel {
    private static final String INVOKE = "__invoke";

    private FunctionModel() {}

    /** The abstract methods of PHP's own classes are internal too, though no Java code stands behind them. */
    public static boolean isInternal(PhpFunction function) {
        return function.isBuiltin()
                || (function.isAbstract()
                        && function.scope() != null
                        && function.scope().isBuiltin());
    }

    /** A hook is as visible as its property. */
    public static Modifiers modifiers(PhpFunction function) {
        int own = function.modifiers().bits();
        PropertyInfo hooked = function.hookedProperty();
        return new Modifiers(
                hooked == null
                        ? own
                        : (own & ~Modifiers.VISIBILITY) | (hooked.modifiers().bits() & Modifiers.VISIBILITY));
    }

    public static boolean isConstructor(PhpFunction function) {
        return function.scope() != null && function.name().toString().equalsIgnoreCase("__construct");
    }

    public static boolean hasTentativeReturnType(PhpFunction function) {
        return isInternal(function) && function.attributes().has("Tentative");
    }

    /** A closure's {@code __invoke()} has the closure's parameters, but none of its code, and so no defaults. */
    public static @Nullable Initializer defaultOf(PhpFunction function, Parameter parameter) {
        return ClosureInvocation.isBodyOf(function) ? null : parameter.defaultValue();
    }

    /** The extension of a builtin, or null for a function that the engine makes up, such as an enum's cases(). */
    public static @Nullable String extensionOf(Vm vm, PhpFunction function) {
        if (!isInternal(function) || function.isTrampoline() || ClosureInvocation.isBodyOf(function)) {
            return null;
        }
        return function.scope() != null
                ? Extensions.of(vm, function.scope())
                : Extensions.of(vm, Symbol.Kind.FUNCTION, function.name().toString());
    }

    public static boolean isClosureClass(PhpClass type) {
        return type.isBuiltin() && type.isNamed("Closure");
    }

    public static boolean isInvoke(PhpClass type, String name) {
        return isClosureClass(type) && name.equalsIgnoreCase(INVOKE);
    }

    /** The {@code __invoke()} of a closure, or that of the class itself, which has no parameters. */
    public static PhpFunction invokeOf(Vm vm, PhpClass closureClass, @Nullable Value object) {
        if (object instanceof Closure closure) {
            return closure.invokeMethod();
        }
        return PhpFunction.builtin(
                        vm, vm.builtins().compileFunction(INVOKE + "()"), closureClass, new ClosureInvocation(), 0)
                .importInto(closureClass, vm.heap().intern(INVOKE), new Modifiers(Modifiers.PUBLIC));
    }

    /** A method by its name in any letter case. Only a closure that is at hand has an {@code __invoke()}. */
    public static PhpFunction requireMethod(Vm vm, PhpClass type, @Nullable Value object, String name) {
        PhpFunction method =
                object instanceof Closure closure && isInvoke(type, name) ? closure.invokeMethod() : type.method(name);
        if (method == null) {
            throw Lookups.failure(
                    vm, "Method " + type.displayName() + "::" + PhpString.beforeNul(name) + "() does not exist");
        }
        return method;
    }
}
