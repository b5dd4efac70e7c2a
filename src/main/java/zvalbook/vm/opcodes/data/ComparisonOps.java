package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.runtime.frames.Frame;

/** The comparisons. Each returns its answer, for {@code BranchOps.decide} to store or jump on. */
public final class ComparisonOps {
    /** Apart from two integers, values of the other types are identical if they are one object or equal strings. */
    private static final int COMPARED_SLOWLY = Type.DOUBLE.bit() | Type.ARRAY.bit() | Type.REFERENCE.bit();

    private ComparisonOps() {}

    public static boolean isSmaller(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == Tag.LONG && right == Tag.LONG) {
            return f.numbers[op.op1] < f.numbers[op.op2];
        }
        return (Tag.marksNumber(left) && Tag.marksNumber(right))
                ? f.numberAt(op.op1) < f.numberAt(op.op2)
                : order(f, op) < 0;
    }

    public static boolean isSmallerOrEqual(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == Tag.LONG && right == Tag.LONG) {
            return f.numbers[op.op1] <= f.numbers[op.op2];
        }
        return (Tag.marksNumber(left) && Tag.marksNumber(right))
                ? f.numberAt(op.op1) <= f.numberAt(op.op2)
                : order(f, op) <= 0;
    }

    public static boolean isEqual(Frame f, Instruction op) {
        if (f.values[op.op1] == Tag.LONG && f.values[op.op2] == Tag.LONG) {
            return f.numbers[op.op1] == f.numbers[op.op2];
        }
        return equalsSlowly(f, op, false);
    }

    public static boolean isIdentical(Frame f, Instruction op) {
        if (f.values[op.op1] == Tag.LONG && f.values[op.op2] == Tag.LONG) {
            return f.numbers[op.op1] == f.numbers[op.op2];
        }
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left != null && right != null && !left.isOneOf(COMPARED_SLOWLY) && !right.isOneOf(COMPARED_SLOWLY)) {
            boolean same = left == right
                    || (left instanceof PhpString one && right instanceof PhpString other && one.contentEquals(other));
            f.freeOperands(op);
            return same;
        }
        if (right == Tag.NULL && left != null && !(left instanceof Ref)) {
            f.free(op.op1, op.kind1);
            return false;
        }

        return equalsSlowly(f, op, true);
    }

    public static void spaceship(Frame f, Instruction op) {
        boolean integers = f.values[op.op1] == Tag.LONG && f.values[op.op2] == Tag.LONG;
        f.setLong(op.result, integers ? Long.compare(f.numbers[op.op1], f.numbers[op.op2]) : order(f, op));
    }

    public static boolean matchesCase(Frame f, Instruction op) {
        boolean equal = equals(f, op, op.opcode == Opcode.CASE_STRICT);
        f.free(op.op2, op.kind2);
        return equal;
    }

    private static int order(Frame f, Instruction op) {
        f.warnOfUndefined(op);
        int order = Comparison.compare(f.vm, f.readQuietly(op.op1), f.readQuietly(op.op2));
        f.freeOperands(op);
        return order;
    }

    private static boolean equalsSlowly(Frame f, Instruction op, boolean strict) {
        boolean equal = equals(f, op, strict);
        f.freeOperands(op);
        return equal;
    }

    private static boolean equals(Frame f, Instruction op, boolean strict) {
        f.warnOfUndefined(op);
        Value left = f.readQuietly(op.op1);
        Value right = f.readQuietly(op.op2);
        return strict ? Comparison.identical(f.vm, left, right) : Comparison.looseEquals(f.vm, left, right);
    }
}
