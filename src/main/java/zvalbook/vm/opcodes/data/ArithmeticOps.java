package zvalbook.vm.opcodes.data;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.Concatenation;
import zvalbook.operators.Conversion;
import zvalbook.operators.Numbers;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.VmFault;
import zvalbook.vm.runtime.frames.Frame;

/** The binary operators. Integers and floats are worked on in their slots; all else goes to {@link Arithmetic}. */
public final class ArithmeticOps {
    private ArithmeticOps() {}

    public static void add(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == Tag.LONG && right == Tag.LONG) {
            long a = f.numbers[op.op1];
            long b = f.numbers[op.op2];
            if (!Numbers.sumOverflows(a, b)) {
                f.setLong(op.result, a + b);
                return;
            }
        } else if (Tag.marksNumber(left) && Tag.marksNumber(right)) {
            f.setDouble(op.result, f.numberAt(op.op1) + f.numberAt(op.op2));
            return;
        }
        general(f, op);
    }

    public static void subtract(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == Tag.LONG && right == Tag.LONG) {
            long a = f.numbers[op.op1];
            long b = f.numbers[op.op2];
            if (!Numbers.differenceOverflows(a, b)) {
                f.setLong(op.result, a - b);
                return;
            }
        } else if (Tag.marksNumber(left) && Tag.marksNumber(right)) {
            f.setDouble(op.result, f.numberAt(op.op1) - f.numberAt(op.op2));
            return;
        }
        general(f, op);
    }

    public static void multiply(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        if (left == Tag.LONG && right == Tag.LONG) {
            long a = f.numbers[op.op1];
            long b = f.numbers[op.op2];
            if (!Numbers.productOverflows(a, b)) {
                f.setLong(op.result, a * b);
                return;
            }
        } else if (Tag.marksNumber(left) && Tag.marksNumber(right)) {
            f.setDouble(op.result, f.numberAt(op.op1) * f.numberAt(op.op2));
            return;
        }
        general(f, op);
    }

    public static void divide(Frame f, Instruction op) {
        Value left = f.values[op.op1];
        Value right = f.values[op.op2];
        boolean inFloats = (left == Tag.LONG && right == Tag.LONG)
                ? f.numbers[op.op2] != 0 && f.numbers[op.op1] % f.numbers[op.op2] != 0
                : Tag.marksNumber(left) && Tag.marksNumber(right);
        if (inFloats && f.numberAt(op.op2) != 0) {
            f.setDouble(op.result, f.numberAt(op.op1) / f.numberAt(op.op2));
        } else {
            general(f, op);
        }
    }

    public static void modulo(Frame f, Instruction op) {
        if (f.values[op.op1] == Tag.LONG && f.values[op.op2] == Tag.LONG && f.numbers[op.op2] != 0) {
            f.setLong(op.result, f.numbers[op.op1] % f.numbers[op.op2]);
        } else {
            general(f, op);
        }
    }

    public static void bitwise(Frame f, Instruction op) {
        long a = f.numbers[op.op1];
        long b = f.numbers[op.op2];
        if (f.values[op.op1] != Tag.LONG || f.values[op.op2] != Tag.LONG) {
            general(f, op);
        } else if (op.opcode == Opcode.BW_AND) {
            f.setLong(op.result, a & b);
        } else if (op.opcode == Opcode.BW_OR) {
            f.setLong(op.result, a | b);
        } else if (op.opcode == Opcode.BW_XOR) {
            f.setLong(op.result, a ^ b);
        } else if (b >= 0 && b < Long.SIZE) {
            f.setLong(op.result, op.opcode == Opcode.SL ? a << b : a >> b);
        } else {
            general(f, op);
        }
    }

    public static void bitwiseNot(Frame f, Instruction op) {
        f.setAt(op.result, Arithmetic.bitwiseNot(f.vm, f.read(op.op1)));
        f.free(op.op1, op.kind1);
    }

    public static void general(Frame f, Instruction op) {
        f.warnOfUndefined(op);
        f.setAt(op.result, apply(f.vm, op.opcode, f.readQuietly(op.op1), f.readQuietly(op.op2)));
        f.freeOperands(op);
    }

    /** The owned result of an operator on borrowed values. */
    static Value apply(Vm vm, Opcode operator, Value left, Value right) {
        return switch (operator) {
            case ADD -> Arithmetic.add(vm, left, right);
            case SUB -> Arithmetic.subtract(vm, left, right);
            case MUL -> Arithmetic.multiply(vm, left, right);
            case DIV -> Arithmetic.divide(vm, left, right);
            case MOD -> Arithmetic.modulo(vm, left, right);
            case POW -> Arithmetic.power(vm, left, right);
            case SL -> Arithmetic.shiftLeft(vm, left, right);
            case SR -> Arithmetic.shiftRight(vm, left, right);
            case BW_AND -> Arithmetic.bitwiseAnd(vm, left, right);
            case BW_OR -> Arithmetic.bitwiseOr(vm, left, right);
            case BW_XOR -> Arithmetic.bitwiseXor(vm, left, right);
            case BOOL_XOR -> Tag.of(Conversion.toBool(vm, left) != Conversion.toBool(vm, right));

            case CONCAT, FAST_CONCAT -> Concatenation.concat(vm, left, right);
            default -> throw new VmFault(operator + " is no binary operator");
        };
    }
}
