package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Symbol;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.bind.Omissions;
import zvalbook.vm.runtime.calls.Callables;
import zvalbook.vm.runtime.calls.Methods;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Closure;

/** Calls through a value: a closure, a name in a string, or a pair of an object or class and a method. */
public final class DynamicCallOps {
    private DynamicCallOps() {}

    public static void init(Frame f, Instruction op) {
        Value callee = f.read(op.op2);
        push(f, op, callee instanceof Closure closure ? closure.callback() : resolve(f, callee));
    }

    public static void initUserCall(Frame f, Instruction op) {
        Callables resolver = new Callables(f.vm);
        Callback callback = resolver.resolve(f.read(op.op2));
        if (callback == null) {
            throw f.vm.error(ArgumentMessages.refusedType(
                    new PassedArgument(f.values[op.op1].toString(), 1, "callback"),
                    "must be a valid callback, " + resolver.problem()));
        }
        push(f, op, callback);
    }

    private static void push(Frame f, Instruction op, Callback callback) {
        Frame call = callback.begin(op.extended);
        CallOps.push(f, call);
        if (call.self != null && call.closure == null) {
            call.flags |= Frame.OWNS_THIS;
            call.self.retain();
        }
        f.free(op.op2, op.kind2);
    }

    private static Callback resolve(Frame f, Value callee) {
        Vm vm = f.vm;
        if (callee instanceof PhpString string) {
            return resolveName(f, string.toString());
        }
        if (callee instanceof PhpArray pair) {
            return resolvePair(f, pair);
        }
        if (!(callee instanceof PhpObject object)) {
            throw vm.error(CallMessages.notCallable(TypeNames.given(callee)));
        }
        PhpFunction invoke = PhpClass.of(object).magic().invoke();
        if (invoke == null) {
            throw vm.error(CallMessages.notCallable(TypeNames.given(object)));
        }
        return Callback.ofMethod(vm, invoke, object);
    }

    private static Callback resolveName(Frame f, String name) {
        int colons = name.lastIndexOf("::");
        if (colons >= 0) {
            return resolveStatic(f, name.substring(0, colons), name.substring(colons + 2));
        }
        PhpFunction function = f.vm.functions().find(name);
        if (function == null) {
            throw f.vm.error("Call to undefined function " + PhpString.beforeNul(name) + "()"
                    + Omissions.note(f.vm, Symbol.Kind.FUNCTION, name));
        }
        return new Callback(f.vm, function, null, null, null);
    }

    private static Callback resolvePair(Frame f, PhpArray pair) {
        Vm vm = f.vm;
        if (pair.count() != 2) {
            throw vm.error("Array callback must have exactly two elements");
        }
        if (pair.get(0) == null || pair.get(1) == null) {
            throw vm.error("Array callback has to contain indices 0 and 1");
        }
        Value target = pair.get(0).deref();
        if (!(target instanceof PhpString) && !(target instanceof PhpObject)) {
            throw vm.error("First array member is not a valid class name or object");
        }
        if (!(pair.get(1).deref() instanceof PhpString method)) {
            throw vm.error("Second array member is not a valid method");
        }
        String name = method.toString();
        if (!(target instanceof PhpObject object)) {
            return resolveStatic(f, target.toString(), name);
        }
        PhpObject receiver = Methods.receiver(vm, object, name);
        PhpFunction found = vm.handlersOf(receiver).findMethod(name, f.scope());
        if (found == null) {
            throw Methods.missing(vm, PhpClass.of(object), name, f.scope());
        }
        return Callback.ofMethod(vm, found, receiver);
    }

    private static Callback resolveStatic(Frame f, String className, String name) {
        PhpClass type = f.vm.classes().require(className);
        PhpFunction method = Methods.findStatic(f.vm, type, name, f.scope(), f.self);
        if (method == null) {
            throw Methods.missing(f.vm, type, name, f.scope());
        }
        Methods.checkStaticCall(f.vm, method, false);
        return new Callback(f.vm, method, null, type, null);
    }
}
