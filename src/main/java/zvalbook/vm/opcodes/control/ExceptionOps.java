package zvalbook.vm.opcodes.control;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.Severity;
import zvalbook.vm.Settings;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.opcodes.data.Operands;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.ThrowableObject;
import zvalbook.vm.runtime.types.Assignment;

/** throw, catch, finally and the {@code @} operator. A finally block's slot holds an exception, or the way back. */
public final class ExceptionOps {
    private ExceptionOps() {}

    public static PhpThrow raise(Frame f, Instruction op) {
        Value value = f.read(op.op1);
        if (!(value instanceof ThrowableObject)) {
            return f.vm.error(
                    value instanceof PhpObject
                            ? "Cannot throw objects that do not implement Throwable"
                            : "Can only throw objects");
        }
        return new PhpThrow((PhpObject) f.take(op.op1, op.kind1));
    }

    public static Instruction tryCatch(Frame f, Instruction op) {
        PhpObject exception = f.caught;
        boolean matches = f.vm.instanceOf(exception, Operands.literalText(f, op, op.op1));
        if (!matches && op.target != null) {
            return op.target;
        }
        f.caught = null;
        if (!matches) {
            throw new PhpThrow(exception);
        }
        if (op.result == Instruction.NO_SLOT) {
            f.heap.release(exception);
        } else {
            Indirect variable = new Indirect(f, op.result);
            Assignment.offerTemporary(f.heap, variable, exception);
            Assignment.store(f.vm, variable, exception, true);
        }
        return op.next;
    }

    public static Instruction callFinally(Frame f, Instruction op) {
        f.setLong(op.result, op.index);
        return op.target;
    }

    /** Returns null if that was the last finally block of a generator that is being destroyed. */
    public static @Nullable Instruction endFinally(Frame f, Instruction op) {
        Value note = f.values[op.op1];
        f.values[op.op1] = null;
        if (note == Tag.LONG) {
            return f.routine.instructions[(int) f.numbers[op.op1]].next;
        }
        if (note != null) {
            throw new PhpThrow((PhpObject) note);
        }
        Instruction outer = Unwinder.findHandler(f);
        if (outer == null) {
            Unwinder.abandon(f);
        }
        return outer;
    }

    public static void discard(Frame f, Instruction op) {
        Value note = f.values[op.op1];
        f.values[op.op1] = null;
        if (note == Tag.LONG) {
            Instruction call = f.routine.instructions[(int) f.numbers[op.op1]];
            f.free(call.op2, call.kind2);
        }
        f.heap.release(note);
    }

    public static void beginSilence(Frame f, Instruction op) {
        Settings settings = f.vm.settings();
        f.setLong(op.result, settings.errorReporting());
        int kept = f.vm.has(Behaviour.SILENCE_HIDES_FATAL_ERRORS) ? 0 : Severity.FATAL;
        if ((settings.errorReporting() & ~kept) != 0) {
            settings.setErrorReporting(settings.errorReporting() & kept);
            f.vm.records().errorsSilenced();
        }
    }

    public static void endSilence(Frame f, Instruction op) {
        f.values[op.op1] = null;
        f.vm.settings().endSilence((int) f.numbers[op.op1]);
    }
}
