package zvalbook.vm.runtime.calls;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.BuiltinCalls;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The one way in which Java code runs PHP code, as zend_call_function is for C: callbacks, magic methods, destructors,
 * includes and constant expressions.
 */
public final class Invoker {
    private Invoker() {}

    /** Runs a frame that has its arguments, and returns the owned result, which may be a reference. */
    public static Value run(Frame frame) {
        Vm vm = frame.vm;
        CallStack stack = vm.stack();
        Value result;
        stack.nesting++;
        try {
            if (frame.function.isBuiltin()) {
                result = BuiltinCalls.run(frame);
            } else {
                frame.flags |= Frame.ENTRY;
                result = vm.engine().execute(vm, Passing.enter(frame));
            }
        } finally {
            stack.nesting--;
        }
        return unlessThrown(vm, result);
    }

    /**
     * Goes on with a {@link #run} whose Java frames were dropped inside a builtin, whose frame is the top one. That
     * builtin is called again, with the arguments that it still has.
     */
    public static Value proceed(Vm vm) {
        CallStack stack = vm.stack();
        Frame builtin = stack.top;
        Frame caller = builtin.caller;
        stack.top = caller;
        builtin.caller = caller.pendingCall;
        caller.pendingCall = builtin;
        Value result;
        stack.nesting++;
        try {
            result = vm.engine().execute(vm, caller.instruction());
        } finally {
            stack.nesting--;
        }
        return unlessThrown(vm, result);
    }

    /** Returns an owned result, or releases it and throws if a destructor threw after it was made. */
    public static Value unlessThrown(Vm vm, Value result) {
        if (vm.pending().exception() != null) {
            vm.heap().releaseTemporary(result);
            throw new PhpThrow(vm.pending().take());
        }
        return result;
    }

    /** The owned value of a constant expression, as from zval_update_constant_ex. */
    public static Value evaluate(Vm vm, Initializer initializer, @Nullable PhpClass scope) {
        if (initializer instanceof Initializer.Computed computed) {
            // An autoloader may evaluate the same expression meanwhile, which would free its code.
            FunctionCode code = computed.code().retain();
            try {
                return compute(vm, PhpFunction.of(vm.code(), code, scope));
            } finally {
                code.release(vm.heap());
            }
        }
        return ((Initializer.Literal) initializer).value().retain();
    }

    private static Value compute(Vm vm, PhpFunction expression) {
        CallStack stack = vm.stack();
        vm.pending().check();
        stack.checkNesting(vm);
        PhpClass scope = expression.scope();
        Frame frame = new Callback(vm, expression, null, scope, null).begin(0);
        Frame outer = stack.constantExpression;
        stack.constantExpression =
                scope == null || scope.isBuiltin() || CallStack.isBareConstant(frame) ? outer : frame;
        try {
            return vm.heap().unwrap(run(frame));
        } finally {
            stack.constantExpression = outer;
        }
    }
}
