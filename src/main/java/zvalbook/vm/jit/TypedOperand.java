package zvalbook.vm.jit;

import zvalbook.compiler.code.OperandKind;

/** One operand of an instruction, with the types that it has had. */
record TypedOperand(int slot, OperandKind kind, int types) {
    boolean isUnused() {
        return kind == OperandKind.UNUSED;
    }

    boolean isWithin(int allowed) {
        return TypeSets.within(types, allowed);
    }

    boolean mayBe(int some) {
        return (types & some) != 0;
    }
}
