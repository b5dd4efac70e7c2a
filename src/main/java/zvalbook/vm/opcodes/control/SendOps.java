package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.profile.messages.PassedArgument;
import zvalbook.vm.opcodes.data.ReferenceOps;
import zvalbook.vm.runtime.calls.Passing;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ObjectIterator;

/** Passing arguments, which are written straight into the variables of the pending call's frame. */
public final class SendOps {
    private SendOps() {}

    /** For an argument that the compiler knew to go by value. */
    public static void byValue(Frame f, Instruction op) {
        if (op.kind2 == OperandKind.UNUSED) {
            move(f, op.op1, op.kind1, f.pendingCall, op.extended);
        } else {
            sendSlowly(f, op);
        }
    }

    public static void asDeclared(Frame f, Instruction op) {
        Frame call = f.pendingCall;
        if (op.kind2 == OperandKind.UNUSED && !call.function.takesReference(op.extended)) {
            move(f, op.op1, op.kind1, call, op.extended);
        } else if (op.kind2 == OperandKind.UNUSED && op.kind1 == OperandKind.CV && op.opcode != Opcode.SEND_VAL) {
            call.setArgument(op.extended, ReferenceOps.take(f, op.op1, op.kind1));
        } else {
            sendSlowly(f, op);
        }
    }

    static void move(Frame f, int slot, OperandKind kind, Frame call, int position) {
        if (position < call.routine.parameterSlots) {
            f.takeInto(slot, kind, call, position);
        } else {
            call.setArgument(position, f.take(slot, kind));
        }
    }

    private static void sendSlowly(Frame f, Instruction op) {
        Frame call = f.pendingCall;
        PhpString name = op.kind2 == OperandKind.UNUSED ? null : (PhpString) f.values[op.op2];
        int position = name == null ? op.extended : Passing.claim(call, name);
        Passing.store(
                call,
                position,
                name,
                call.function.takesReference(position) ? reference(f, op, position) : f.take(op.op1, op.kind1));
    }

    private static Value reference(Frame f, Instruction op, int position) {
        PhpFunction callee = f.pendingCall.function;
        boolean isResult = op.opcode == Opcode.SEND_VAR_NO_REF || op.opcode == Opcode.SEND_VAR_NO_REF_EX;
        boolean isValue = op.kind1 == OperandKind.CONST || op.kind1 == OperandKind.TMP;
        if (callee.parameterFor(position).prefersRef()
                && (isValue || op.opcode == Opcode.SEND_VAL || (isResult && !(f.values[op.op1] instanceof Ref)))) {
            return f.take(op.op1, op.kind1);
        }
        if (isValue) {
            int shown = position == Passing.COLLECTED ? f.pendingCall.routine.parameterSlots : position;
            throw f.vm.error(ArgumentMessages.notAVariable(callee.argument(shown)));
        }
        if (isResult && !(f.values[op.op1] instanceof Ref)) {
            f.vm.report(Severity.NOTICE, "Only variables should be passed by reference");
        }
        return ReferenceOps.take(f, op.op1, op.kind1);
    }

    public static void checkByReference(Frame f, Instruction op) {
        Frame call = f.pendingCall;
        boolean byRef = call.routine.takesReferences
                && call.function.takesReference(
                        op.kind2 == OperandKind.UNUSED
                                ? op.extended
                                : Passing.positionOf(call, (PhpString) f.values[op.op2]));
        call.flags = byRef ? call.flags | Frame.SEND_BY_REF : call.flags & ~Frame.SEND_BY_REF;
    }

    public static void fromCallback(Frame f, Instruction op) {
        Passing.passFromCallback(f.pendingCall, op.extended, f.read(op.op1));
        f.free(op.op1, op.kind1);
    }

    public static void array(Frame f, Instruction op) {
        if (!(f.read(op.op1) instanceof PhpArray arguments)) {
            throw f.vm.error(ArgumentMessages.wrongType(
                    new PassedArgument("call_user_func_array", 2, "args"),
                    "array",
                    TypeNames.given(f.readQuietly(op.op1))));
        }
        f.vm.stack().extend(f.pendingCall, arguments.count());
        Passing.passArray(f.pendingCall, arguments);
        f.free(op.op1, op.kind1);
    }

    public static void unpack(Frame f, Instruction op) {
        Value source = f.read(op.op1);
        Spread spread = new Spread(f.pendingCall);
        if (source instanceof PhpArray) {
            spread.passArray(
                    new Indirect(f, op.op1).target(), op.kind1 == OperandKind.CV || op.kind1 == OperandKind.VAR);
        } else if (ObjectIterator.isTraversable(f.vm, source)) {
            ObjectIterator.walk(f.vm, (PhpObject) source, spread::passCurrent);
        } else {
            throw f.vm.error(ElementMessages.notUnpackableIntoCall(TypeNames.given(source)));
        }
        f.free(op.op1, op.kind1);
    }
}
