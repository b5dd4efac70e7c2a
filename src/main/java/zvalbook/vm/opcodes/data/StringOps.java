package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.frames.Frame;

/** Concatenation, interpolation and echo. */
public final class StringOps {
    private StringOps() {}

    /** A temporary on the left that nobody else holds is extended where it is. */
    public static void concat(Frame f, Instruction op) {
        if (!(f.values[op.op1] instanceof PhpString left) || !(f.values[op.op2] instanceof PhpString right)) {
            concatOthers(f, op);
        } else if (op.kind1.isTemporary() && left.refcount() == 1) {
            f.values[op.result] = Concatenation.append(f.heap, left, right);
            f.values[op.op1] = null;
            f.free(op.op2, op.kind2);
        } else {
            // The engine does not look whether a literal is empty, so joining with '' copies.
            boolean shares = (op.kind1 != OperandKind.CONST && left.isEmpty())
                    || (op.kind2 != OperandKind.CONST && right.isEmpty());
            f.values[op.result] =
                    shares ? Concatenation.join(f.heap, left, right) : Concatenation.copyBoth(f.heap, left, right);
            f.freeOperands(op);
        }
    }

    private static void concatOthers(Frame f, Instruction op) {
        long number = f.numbers[op.op2];
        if (f.values[op.op2] == Tag.LONG
                && f.values[op.op1] instanceof PhpString left
                && Concatenation.canJoinDigits(f.heap, left, number)) {
            f.values[op.result] = Concatenation.joinDigits(f.heap, left, (int) number);
            f.free(op.op1, op.kind1);
        } else {
            ArithmeticOps.general(f, op);
        }
    }

    public static void addToRope(Frame f, Instruction op) {
        int first = op.opcode == Opcode.ROPE_INIT ? op.result : op.op1;
        f.values[first + op.extended] = Conversion.toString(f.vm, f.read(op.op2));
        f.free(op.op2, op.kind2);
    }

    public static void endRope(Frame f, Instruction op) {
        addToRope(f, op);
        int end = op.op1 + op.extended + 1;
        long length = 0;
        for (int slot = op.op1; slot < end; slot++) {
            length += ((PhpString) f.values[slot]).length();
        }
        PhpString joined = f.heap.allocateString(length);
        int filled = 0;
        for (int slot = op.op1; slot < end; slot++) {
            PhpString part = (PhpString) f.values[slot];
            part.copyTo(joined.bytes(), filled);
            filled += part.length();
            f.free(slot, OperandKind.TMP);
        }
        f.values[op.result] = joined;
    }

    public static void echo(Frame f, Instruction op) {
        PhpString text = Conversion.toString(f.vm, f.read(op.op1));
        try {
            f.vm.output().write(text);
        } finally {
            f.heap.releaseTemporary(text);
        }
        f.free(op.op1, op.kind1);
    }
}
