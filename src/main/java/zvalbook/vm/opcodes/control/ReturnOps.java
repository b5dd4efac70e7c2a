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
import zvalbook.vm.opcodes.data.Exit;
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

    /** Ends a call by any of the opcodes that can. Returns an {@link Exit}. */
    public static int leave(Frame f, Instruction op) {
        if (op.opcode != Opcode.RETURN) {
            return leaveOtherwise(f, op);
        }
        Value raw = f.values[op.op1];
        if (Tag.marksNumber(raw)) {
            return leaveWith(f, raw, f.numbers[op.op1]);
        }
        if (!f.has(Frame.ENTRY) && f.resultSlot == Instruction.NO_SLOT) {
            f.read(op.op1);
            f.free(op.op1, op.kind1);
            return leaveWith(f, Tag.NULL, 0);
        }
        Value result = isMovable(f, op) ? moveVariable(f, op) : f.take(op.op1, op.kind1);
        return leaveWith(f, Tag.rawOf(result), Tag.bitsOf(result));
    }

    /** Ends a call with the halves of an owned value. */
    public static int leaveWith(Frame f, Value raw, long bits) {
        boolean toJava = f.has(Frame.ENTRY);
        if (!toJava && f.resultSlot == Instruction.NO_SLOT) {
            f.heap.releaseTemporary(raw);
        } else if (!toJava) {
            f.caller.setRawAt(f.resultSlot, raw, bits);
        }
        Leaving.leave(f);
        if (toJava) {
            f.stack.result.setRawAt(0, raw, bits);
        }
        return toJava ? Exit.FINISHED : Exit.RETURNED;
    }

    /** A reference or a generator that nobody wants is released only once the frame has gone. */
    private static int leaveOtherwise(Frame f, Instruction op) {
        Frame caller = f.has(Frame.ENTRY) ? null : f.caller;
        Value result;
        if (op.opcode == Opcode.GENERATOR_CREATE) {
            result = Generator.park(f);
        } else {
            result = reference(f, op, "Only variable references should be returned by reference");
            Leaving.leave(f);
        }
        if (caller == null) {
            f.stack.result.setAt(0, result);
            return Exit.FINISHED;
        }
        caller.setResult(caller.instruction(), result);
        return Exit.RETURNED;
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
                        || (raw instanceof PhpObject object && isKnownToFit(f, op, object)))) {
            verifySlowly(f, op);
        }
    }

    private static boolean isKnownToFit(Frame f, Instruction op, PhpObject object) {
        return op.cache == object.layout()
                || ((f.routine.acceptedResults & DeclaredType.STATIC) != 0 && object.layout() == f.staticClass());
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
