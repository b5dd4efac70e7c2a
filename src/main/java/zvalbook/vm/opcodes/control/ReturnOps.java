package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Container;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.CallMessages;
import zvalbook.profile.messages.Given;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.opcodes.data.ReferenceOps;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.Generator;
import zvalbook.vm.runtime.types.Coercion;
import zvalbook.vm.runtime.types.TypeCheck;

/** The end of a function. Calling a generator function ends the same way, with the generator as its result. */
public final class ReturnOps {
    private ReturnOps() {}

    /** Ends a call that PHP code made, and returns the caller's next instruction. */
    public static Instruction leaveTo(Frame caller, Frame f, Instruction op) {
        Instruction call = caller.instruction();
        if (op.opcode != Opcode.RETURN) {
            caller.setResult(call, leave(f, op));
            return call.next;
        }
        if (call.result == Instruction.NO_SLOT) {
            f.read(op.op1);
            f.free(op.op1, op.kind1);
        } else if (isMovable(f, op)) {
            caller.values[call.result] = moveVariable(f, op);
        } else {
            f.takeInto(op.op1, op.kind1, caller, call.result);
        }
        Leaving.leave(f);
        return call.next;
    }

    /** Ends a call, and returns its owned result. */
    public static Value leave(Frame f, Instruction op) {
        if (op.opcode == Opcode.GENERATOR_CREATE) {
            return Generator.park(f);
        }
        Value result;
        if (op.opcode == Opcode.RETURN_BY_REF) {
            result = reference(f, op, "Only variable references should be returned by reference");
        } else {
            result = isMovable(f, op) ? moveVariable(f, op) : f.take(op.op1, op.kind1);
        }
        Leaving.leave(f);
        return result;
    }

    private static boolean isMovable(Frame f, Instruction op) {
        return op.kind1 == OperandKind.CV && f.values[op.op1] instanceof Container && !f.routine.isScript;
    }

    /** As in the engine's RETURN, a variable's value is moved to the result, and still becomes a possible root. */
    private static Value moveVariable(Frame f, Instruction op) {
        Value value = f.values[op.op1];
        f.heap.collector().suspect(value);
        f.values[op.op1] = Tag.NULL;
        return value;
    }

    /** An owned reference to operand 1, with a notice if that is no variable. */
    static Ref reference(Frame f, Instruction op, String complaint) {
        boolean isValue =
                op.kind1 == OperandKind.CONST || op.kind1 == OperandKind.TMP || op.has(Instruction.RETURNS_VALUE);
        if (!isValue && (!op.has(Instruction.RETURNS_FUNCTION) || f.values[op.op1] instanceof Ref)) {
            return ReferenceOps.take(f, op.op1, op.kind1);
        }
        f.vm.report(Severity.NOTICE, complaint);
        return f.heap.newRef(f.take(op.op1, op.kind1));
    }

    public static void verifyType(Frame f, Instruction op) {
        Value raw = op.kind1 == OperandKind.UNUSED || op.kind1 == OperandKind.CONST ? null : f.values[op.op1];
        if (raw == null
                || !(raw.isOneOf(f.routine.acceptedResults)
                        || (raw instanceof PhpObject object && op.cache == object.layout()))) {
            verifySlowly(f, op);
        }
    }

    private static void verifySlowly(Frame f, Instruction op) {
        DeclaredType type = f.function.header().returnType();
        if (op.kind1 == OperandKind.UNUSED) {
            throw wrongType(f, Given.NONE, "");
        }
        int slot = op.kind1 == OperandKind.CONST ? op.result : op.op1;
        if (op.kind1 == OperandKind.CONST) {
            f.copyFrom(f, op.op1, slot);
        } else if (f.values[slot] == null) {
            f.values[slot] = f.warnUndefined(slot);
        }
        Indirect place = Operands.place(f, slot);
        Value value = place.get() == null ? Tag.NULL : place.get().deref();
        if (TypeCheck.accepts(f.vm, type, value, f.scope(), f.staticClass())) {
            if (value instanceof PhpObject object
                    && !type.has(DeclaredType.STATIC)
                    && ReceiveOps.holdsInEveryScope(f, type, object)) {
                op.cache = PhpClass.of(object);
            }
            return;
        }
        // Coercing a result must not change the variables that share it.
        if (place.get() instanceof Ref ref && !f.function.header().returnsRef()) {
            place.set(f.heap.unwrap(ref));
        }
        if (!Coercion.coerceIn(f.vm, type, place.target(), f.isStrict())) {
            throw wrongType(f, TypeNames.given(value), TypeCheck.redeclarationHint(value));
        }
    }

    private static RuntimeException wrongType(Frame f, Given returned, String hint) {
        String expected = TypeCheck.describe(f.function.header().returnType(), f.scope(), f.staticClass());
        return f.vm.error(CallMessages.wrongReturnType(f.function.fullName(), expected, returned, hint));
    }

    public static RuntimeException returnedFromNever(Frame f) {
        return f.vm.typeError(f.function.fullName() + "(): never-returning "
                + (f.scope() == null ? "function" : "method") + " must not implicitly return");
    }
}
