package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Comparison;
import zvalbook.vm.runtime.frames.Frame;

/** The comparisons. Each returns its answer, for {@code BranchOps.decide} to store or jump on. */
public final class ComparisonOps {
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
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == null
                || right == null
                || left instanceof Ref
                || right instanceof Ref
                || (left instanceof PhpArray && right instanceof PhpArray)) {
            return equalsSlowly(f, op, true);
        }
        boolean same = areIdentical(left, f.numbers[op.op1], right, f.numbers[op.op2]);
        f.freeOperands(op);
        return same;
    }

    /** Of the halves of two zvals that are no references, and not both arrays. */
    public static boolean areIdentical(Value left, long leftBits, Value right, long rightBits) {
        if (left != right) {
            return left instanceof PhpString one && right instanceof PhpString other && one.contentEquals(other);
        }
        return left == Tag.DOUBLE
                ? Double.longBitsToDouble(leftBits) == Double.longBitsToDouble(rightBits)
                : left != Tag.LONG || leftBits == rightBits;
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
