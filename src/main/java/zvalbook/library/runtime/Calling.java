package zvalbook.library.runtime;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Casing;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.CallMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;

/** Calls a callable, tests one, and reads the arguments of the running function. */
final class Calling {
    private Calling() {}

    @Builtin("call_user_func(callable $callback, #[TakesNames] mixed ...$args): mixed")
    static Value callUserFunc(Call call, Callback callback, List<Value> arguments) {
        return call.heap().unwrap(callback.callForReference(call.frame().extraNamed, arguments.toArray(Value[]::new)));
    }

    @Builtin("call_user_func_array(callable $callback, array $args): mixed")
    static Value callUserFuncArray(Heap heap, Callback callback, PhpArray arguments) {
        return heap.unwrap(callback.callForReference(arguments));
    }

    @Builtin("forward_static_call(callable $callback, mixed ...$args): mixed")
    static Value forwardStaticCall(Call call, Callback callback, List<Value> arguments) {
        Frame caller = call.frame().caller;
        if (caller == null || caller.scope() == null) {
            throw call.error("Cannot call forward_static_call() when no class scope is active");
        }
        return forwarded(call, callback).call(arguments.toArray(Value[]::new));
    }

    @Builtin("forward_static_call_array(callable $callback, array $args): mixed")
    static Value forwardStaticCallArray(Call call, Callback callback, PhpArray arguments) {
        return callUserFuncArray(call.heap(), forwarded(call, callback), arguments);
    }

    /** The same callback, in which {@code static} keeps the meaning that it has for the caller. */
    private static Callback forwarded(Call call, Callback callback) {
        Frame caller = call.vm().stack().userFrame();
        PhpClass running = caller == null ? null : caller.staticClass();
        if (running == null || callback.calledClass() == null || !running.isA(callback.calledClass())) {
            return callback;
        }
        return new Callback(call.vm(), callback.function(), callback.self(), running, callback.closure());
    }

    @Builtin("function_exists(string $function): bool")
    static boolean functionExists(Call call, PhpString name) {
        PhpString key = call.hold(Casing.strtolower(call.heap(), name));
        return call.vm().functions().find(key.toString()) != null;
    }

    @Builtin("is_callable(mixed $value, bool $syntax_only = false, &$callable_name = null): bool")
    static boolean isCallable(Call call, Value value, boolean syntaxOnly, @Nullable Ref name) {
        boolean callable = (syntaxOnly && !(value instanceof PhpObject))
                ? looksCallable(value)
                : Callables.isCallable(call.vm(), value);
        if (name != null) {
            call.assign(name, nameOf(call, value));
        }
        return callable;
    }

    private static boolean looksCallable(Value value) {
        if (value instanceof PhpArray pair && pair.count() == 2 && pair.get(0) != null && pair.get(1) != null) {
            Value target = pair.get(0).deref();
            return (target instanceof PhpString || target instanceof PhpObject)
                    && pair.get(1).deref() instanceof PhpString;
        }
        return value instanceof PhpString;
    }

    private static PhpString nameOf(Call call, Value value) {
        if (value instanceof PhpArray && !looksCallable(value)) {
            return call.heap().intern("Array");
        }
        return value instanceof PhpArray || value instanceof PhpObject
                ? call.heap().newString(Callables.nameOf(call.vm(), value))
                : Conversion.toString(call, value);
    }

    @Builtin("func_num_args(): int")
    static long argumentCount(Call call) {
        if (isCalledFromScript(call)) {
            throw call.error(CallMessages.calledOutsideFunction(call.functionName()));
        }
        return call.staticCaller().argumentCount;
    }

    @Builtin("func_get_args(): array")
    static PhpArray arguments(Call call) {
        return callingFunction(call).argumentsFrom(0);
    }

    @Builtin("func_get_arg(int $position): mixed")
    static Value argument(Call call, long position) {
        if (position < 0) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        Frame caller = callingFunction(call);
        if (position >= caller.argumentCount) {
            throw call.valueError(
                    1, "must be less than the number of the arguments passed to the currently executed function");
        }
        Value argument = caller.argument((int) position);
        return argument == null ? Tag.NULL : argument.deref().retain();
    }

    private static boolean isCalledFromScript(Call call) {
        Frame caller = call.frame().caller;
        return caller != null && caller.routine.isScript;
    }

    private static Frame callingFunction(Call call) {
        if (isCalledFromScript(call)) {
            throw call.error(call.functionName() + "() cannot be called from the global scope");
        }
        return call.staticCaller();
    }
}
