package zvalbook.vm.runtime.calls;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.classes.Visibility;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Closure;

/** Resolves a value that claims to be callable, as zend_is_callable_ex does, and says why it is not. */
public final class Callables {
    private final Vm vm;
    private final @Nullable Frame frame;
    private final @Nullable PhpClass scope;
    private String problem = "";
    /** The name that was not found, as it was written. */
    private @Nullable Symbol missing;

    private @Nullable PhpObject object;
    private @Nullable PhpClass calledClass;

    /** Resolves in the scope of the running PHP code. */
    public Callables(Vm vm) {
        this.vm = vm;
        frame = vm.stack().userFrame();
        scope = frame == null ? null : frame.scope();
    }

    public static boolean isCallable(Vm vm, Value value) {
        return value instanceof Closure || new Callables(vm).resolve(value) != null;
    }

    /** For a callable that was checked when it was stored, such as an error handler. */
    public static Callback require(Vm vm, Value callable) {
        Callables resolver = new Callables(vm);
        Callback callback = resolver.resolve(callable);
        if (callback == null) {
            throw vm.error("Invalid callback " + nameOf(vm, callable) + ", " + resolver.problem());
        }
        return callback;
    }

    /** The name that is_callable() reports, as from zend_get_callable_name_ex. */
    public static String nameOf(Vm vm, Value callable) {
        if (callable instanceof Closure closure) {
            return closure.callableName();
        }
        if (callable instanceof PhpObject invokable) {
            return PhpClass.of(invokable).name() + "::__invoke";
        }
        if (callable instanceof PhpArray pair) {
            Value target =
                    pair.count() == 2 && pair.get(0) != null ? pair.get(0).deref() : null;
            if (target != null && pair.get(1) != null && pair.get(1).deref() instanceof PhpString method) {
                if (target instanceof PhpObject receiver) {
                    return PhpClass.of(receiver).name() + "::" + method;
                }
                return target instanceof PhpString className ? className + "::" + method : "Array";
            }
            return "Array";
        }
        PhpString text = Conversion.toString(vm, callable);
        String name = text.toString();
        vm.heap().releaseTemporary(text);
        return name;
    }

    /** Why the last value was not callable, in the words that follow "must be a valid callback, ". */
    public String problem() {
        return missing == null ? problem : problem + Omissions.note(vm, missing.kind(), missing.key());
    }

    public @Nullable Callback resolve(Value callable) {
        object = null;
        calledClass = null;
        missing = null;
        Value value = callable.deref();
        if (value instanceof Closure closure) {
            return closure.callback();
        }
        if (value instanceof PhpString name) {
            return resolveName(name.toString());
        }
        if (value instanceof PhpArray pair) {
            return resolvePair(pair);
        }
        if (value instanceof PhpObject invokable
                && PhpClass.of(invokable).magic().invoke() != null) {
            return Callback.ofMethod(vm, PhpClass.of(invokable).magic().invoke(), invokable);
        }
        return fail("no array or string given");
    }

    private @Nullable Callback resolveName(String name) {
        PhpFunction function = vm.functions().find(name);
        if (function != null) {
            return new Callback(vm, function, null, null, null);
        }
        int colons = name.lastIndexOf("::");
        if (colons <= 0) {
            missing = new Symbol(Symbol.Kind.FUNCTION, name);
            return fail(
                    colons == 0
                            ? "invalid function name"
                            : "function \"" + PhpString.beforeNul(name) + "\" not found or invalid function name");
        }
        PhpClass type = resolveClass(name.substring(0, colons), scope, true);
        return type == null ? null : resolveMethod(type, name.substring(colons + 2), true);
    }

    private @Nullable Callback resolvePair(PhpArray pair) {
        if (pair.count() != 2) {
            return fail("array callback must have exactly two members");
        }
        if (pair.get(0) == null || pair.get(1) == null) {
            return fail("array callback has to contain indices 0 and 1");
        }
        Value target = pair.get(0).deref();
        if (!(target instanceof PhpString) && !(target instanceof PhpObject)) {
            return fail("first array member is not a valid class name or object");
        }
        if (!(pair.get(1).deref() instanceof PhpString method)) {
            return fail("second array member is not a valid method");
        }
        if (target instanceof PhpObject receiver) {
            object = Methods.receiver(vm, receiver, method.toString());
            calledClass = PhpClass.of(object);
        }
        PhpClass type = object != null ? calledClass : resolveClass(target.toString(), scope, true);
        return type == null ? null : resolveQualified(type, method.toString(), target instanceof PhpString);
    }

    /** The method of a pair may name a class again, as in {@code [$object, 'parent::method']}. */
    private @Nullable Callback resolveQualified(PhpClass type, String method, boolean classIsNamed) {
        int colons = method.lastIndexOf("::");
        if (colons <= 0) {
            return resolveMethod(type, method, classIsNamed);
        }
        PhpClass named = resolveClass(method.substring(0, colons), type, false);
        if (named == null) {
            return null;
        }
        if (!type.isA(named)) {
            return fail("class " + type.displayName() + " is not a subclass of " + named.displayName());
        }
        vm.report(CallMessages.classTwiceInCallable(type.displayName(), method));
        return resolveMethod(named, method.substring(colons + 2), true);
    }

    private @Nullable PhpClass resolveClass(String name, @Nullable PhpClass from, boolean deprecateRelative) {
        String key = Symbol.lowerCase(name);
        PhpObject self = frame == null ? null : frame.self;
        if (!key.equals("self") && !key.equals("parent") && !key.equals("static")) {
            PhpClass type = vm.classes().load(name);
            if (type == null) {
                problem = "class \"" + PhpString.beforeNul(name) + "\" not found";
                missing = new Symbol(Symbol.Kind.CLASS, name);
            } else if (object == null
                    && self != null
                    && scope != null
                    && PhpClass.of(self).isA(scope)
                    && scope.isA(type)) {
                object = self;
            }
            calledClass = type;
            return type;
        }
        PhpClass running = frame == null ? null : frame.staticClass();
        PhpClass type = key.equals("static") ? running : from != null && key.equals("parent") ? from.parent() : from;
        if (type == null) {
            problem = "cannot access \"" + key + "\" when "
                    + (from == null || key.equals("static")
                            ? "no class scope is active"
                            : "current class scope has no parent");
            return null;
        }
        if (deprecateRelative) {
            vm.report(CallMessages.keywordInCallable(key));
        }
        calledClass = running != null && running.isA(type) ? running : type;
        object = object == null ? self : object;
        return type;
    }

    private @Nullable Callback resolveMethod(PhpClass type, String name, boolean classIsNamed) {
        if (object instanceof Closure closure && name.equalsIgnoreCase("__invoke")) {
            return Callback.ofMethod(vm, closure.invokeMethod(), closure);
        }
        PhpObject self = object != null || frame == null ? object : frame.self;
        PhpFunction method =
                classIsNamed ? Methods.findStatic(vm, type, name, scope, self) : Methods.find(vm, type, name, scope);
        if (method == null) {
            PhpFunction hidden = type.method(name);
            return fail(
                    hidden == null
                            ? "class " + type.displayName() + " does not have a method \"" + PhpString.beforeNul(name)
                                    + "\""
                            : "cannot access " + Visibility.of(hidden.modifiers()) + " method " + type.displayName()
                                    + "::" + name + "()");
        }
        PhpObject receiver = method.isTrampoline() ? self : object;
        if (method.isAbstract()) {
            return fail("cannot call abstract method " + type.displayName() + "::" + method.name() + "()");
        }
        if (!method.isStatic() && receiver == null) {
            return fail("non-static method " + type.displayName() + "::" + name + "() cannot be called statically");
        }
        return receiver != null && (object != null || !method.isStatic())
                ? Callback.ofMethod(vm, method, receiver)
                : new Callback(vm, method, null, calledClass, null);
    }

    private @Nullable Callback fail(String reason) {
        problem = reason;
        return null;
    }
}
