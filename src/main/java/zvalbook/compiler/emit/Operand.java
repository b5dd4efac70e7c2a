package zvalbook.compiler.emit;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.ClassFetch;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;

/**
 * Where the value of a compiled expression is.
 *
 * @param index the number of a variable or a temporary; slots are given out when the function is finished
 * @param value a constant's value, borrowed
 * @param fetch the class that an unused class operand stands for
 */
public record Operand(
        OperandKind kind,
        int index,
        @Nullable Value value,
        @Nullable ClassFetch fetch) {
    public static final Operand UNUSED = new Operand(OperandKind.UNUSED, Instruction.NO_SLOT, null, null);
    public static final Operand NULL = constant(Tag.NULL);

    public static Operand constant(Value value) {
        return new Operand(OperandKind.CONST, Instruction.NO_SLOT, value, null);
    }

    static Operand slot(OperandKind kind, int index) {
        return new Operand(kind, index, null, null);
    }

    public static Operand of(ClassFetch fetch) {
        return new Operand(OperandKind.UNUSED, Instruction.NO_SLOT, null, fetch);
    }

    public static Operand resultOf(Instruction instruction) {
        return slot(instruction.resultKind, instruction.result);
    }

    public boolean is(OperandKind expected) {
        return kind == expected;
    }

    public boolean isConstant() {
        return kind == OperandKind.CONST;
    }

    public boolean isTemporary() {
        return kind.isTemporary();
    }

    public boolean isResultOf(Instruction instruction) {
        return isTemporary() && instruction.resultKind == kind && instruction.result == index;
    }
}
