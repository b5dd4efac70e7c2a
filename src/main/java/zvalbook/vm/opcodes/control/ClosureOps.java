package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.vm.opcodes.data.ReferenceOps;
import zvalbook.vm.runtime.bind.Approximations;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Closure;
import zvalbook.vm.runtime.types.Assignment;

/** Closures and static variables, which share one table: a capture is a static variable with a given first value. */
public final class ClosureOps {
    private ClosureOps() {}

    public static void create(Frame f, Instruction op) {
        if (op.cache == null) {
            op.cache = PhpFunction.of(f.vm.code(), op.declaredFunction(), null);
        }
        f.values[op.result] = Closure.ofLambda(f.vm, (PhpFunction) op.cache, f.scope(), f.staticClass(), f.self);
    }

    public static void capture(Frame f, Instruction op) {
        if (f.values[op.op2] == null && op.has(Instruction.IMPLICIT)) {
            // An arrow function captures an undefined variable as undefined, with no warning.
            captures(f, op).setAt(op.staticPosition(), null);
            return;
        }
        Value value = op.has(Instruction.BY_REF) ? ReferenceOps.take(f, op.op2, op.kind2) : f.take(op.op2, op.kind2);
        captures(f, op).replaceAt(op.staticPosition(), value);
    }

    private static PhpArray captures(Frame f, Instruction op) {
        return ((Closure) f.values[op.op1]).function().statics(f.heap);
    }

    public static void bindStatic(Frame f, Instruction op) {
        PhpArray table = f.function.statics(f.heap);
        int position = op.staticPosition();
        if (op.has(Instruction.BY_REF)) {
            if (!(table.rawAt(position) instanceof Ref) && f.function.header().kind() != FunctionCode.Kind.CLOSURE) {
                Approximations.note(f.vm, "static variables");
            }
            // A recursive call may have initialised the variable while this one computed its first value.
            if (op.kind2 != OperandKind.UNUSED && !(table.rawAt(position) instanceof Ref)) {
                table.replaceAt(position, f.take(op.op2, op.kind2));
            }
            f.free(op.op2, op.kind2);
            Assignment.bind(f.heap, new Indirect(f, op.op1), f.heap.makeRef(table.placeAt(position)), null);
        } else if (table.rawAt(position) != null) {
            Value old = f.values[op.op1];
            f.copyFrom(table, position, op.op1);
            f.heap.release(old);
        }
    }

    public static Instruction bindIfInitialized(Frame f, Instruction op) {
        PhpArray table = f.function.existingStatics();
        if (table != null && table.rawAt(op.staticPosition()) instanceof Ref ref) {
            Assignment.bind(f.heap, new Indirect(f, op.op1), ref, null);
            return op.target;
        }
        return op.next;
    }

    public static void ofPendingCall(Frame f, Instruction op) {
        Frame call = f.pendingCall;
        if (call.function.isTrampoline() && f.isConstantExpression()) {
            throw f.vm.error(
                    "Creating a callable for the magic __callStatic() method is not supported in constant expressions");
        }
        // A closure is its own callable, and the call's count on it moves to the result.
        f.values[op.result] = call.closure != null
                ? call.closure
                : Closure.of(new Callback(f.vm, call.function, call.self, call.calledClass, null));
        call.closure = null;
        f.pendingCall = call.caller;
        Leaving.discard(call);
    }
}
