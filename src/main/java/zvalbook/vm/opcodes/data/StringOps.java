package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.frames.Frame;

/** Concatenation, interpolation and echo. */
public final class StringOps {
    private StringOps() {}

    public static void concat(Frame f, Instruction op) {
        Value right = f.values[op.op2];
        if (!(f.values[op.op1] instanceof PhpString left) || !(right instanceof PhpString || right == Tag.LONG)) {
            ArithmeticOps.general(f, op);
            return;
        }
        f.values[op.result] = right instanceof PhpString text
                ? join(f.heap, left, op.kind1, text, op.kind2)
                : Concatenation.joinNumber(f.vm, left, f.numbers[op.op2]);
        f.freeOperands(op);
    }

    /** The owned result of CONCAT for two borrowed operands. A temporary on the left that nobody else holds is extended where it is. */
    public static PhpString join(
            Heap heap, PhpString left, OperandKind leftKind, PhpString right, OperandKind rightKind) {
        if (leftKind.isTemporary() && left.refcount() == 1) {
            // The one count is the operand's, and stays on the longer string until the operand is freed.
            return left.isEmpty()
                    ? right.retain()
                    : Concatenation.append(heap, left, right).retain();
        }
        // The engine does not look whether a literal is empty, so joining with '' copies.
        boolean shares = (leftKind != OperandKind.CONST && left.isEmpty())
                || (rightKind != OperandKind.CONST && right.isEmpty());
        return shares ? Concatenation.join(heap, left, right) : Concatenation.copyBoth(heap, left, right);
    }

    public static void addToRope(Frame f, Instruction op) {
        f.values[slotInRope(op)] = Conversion.toString(f.vm, f.read(op.op2));
        f.free(op.op2, op.kind2);
    }

    /** The parts of a rope wait in neighbouring slots. */
    public static int slotInRope(Instruction op) {
        return (op.opcode == Opcode.ROPE_INIT ? op.result : op.op1) + op.extended;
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
