package zvalbook.vm.jit;

import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpString;
import zvalbook.vm.opcodes.data.StringOps;

/** Concatenation and interpolation. */
final class StringCode {
    private final Group group;

    StringCode(Group group) {
        this.group = group;
    }

    boolean concat(Instruction op) {
        TypedOperand left = group.first(op);
        TypedOperand right = group.second(op);
        if (!group.canRead(left, TypeSets.STRING)
                || !(group.canRead(right, TypeSets.STRING) || group.canRead(right, TypeSets.LONG))) {
            return false;
        }
        group.add(op);
        LocalValue held = group.take(left);
        Term head = group.as(held.raw(), PhpString.class);
        // A temporary that has taken no count has another holder, as a variable does.
        OperandKind kind = left.kind().isTemporary() && !held.isOwned() ? OperandKind.CV : left.kind();
        Term joined = right.isWithin(TypeSets.LONG)
                ? ConcatenationTerms.joinNumber(Term.of(group.vm), head, group.asLong(group.take(right)))
                : StringOpsTerms.join(
                        Term.of(group.vm.heap()),
                        head,
                        Term.of(kind),
                        group.as(group.take(right).raw(), PhpString.class),
                        Term.of(right.kind()));
        group.commit();
        group.locate(op);
        group.code.assign(group.storage.at(op.result).raw(), joined);
        return true;
    }

    /** A part of an interpolation that is a string already. */
    boolean addToRope(Instruction op) {
        if (!group.canMove(group.second(op), TypeSets.STRING)) {
            return false;
        }
        group.add(op);
        LocalValue part = group.takeValue(group.second(op));
        group.commit();
        group.store(StringOps.slotInRope(op), part);
        return true;
    }
}
