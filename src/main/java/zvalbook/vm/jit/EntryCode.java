package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;

/** The start and the end of a function: the checks of its declared types, and its return. */
final class EntryCode {
    private final Group group;
    private final Assembler code;
    private final ReadCode reads;
    private final @Nullable PureFunction pure;

    EntryCode(Group group, ReadCode reads, @Nullable PureFunction pure) {
        this.group = group;
        this.code = group.code;
        this.reads = reads;
        this.pure = pure;
    }

    /** RECV. An argument whose type needs no coercion is accepted without a call to the handler. */
    boolean receive(Instruction op) {
        int accepted = group.routine.acceptedTypes[op.extended];
        if (pure != null) {
            return (pure.shape.arguments().get(op.extended) & accepted) != 0;
        }
        Term raw = group.storage.at(op.result).raw();
        Label done = new Label();
        if (accepted == ~0) {
            code.jumpUnless(raw.same(Assembler.NULL), done);
        } else if (accepted == TypeSets.LONG || accepted == TypeSets.DOUBLE) {
            code.jumpIf(raw.same(accepted == TypeSets.LONG ? LocalValue.LONG_TAG : LocalValue.DOUBLE_TAG), done);
        } else {
            code.jumpIf(
                    isAccepted(
                            op,
                            raw,
                            accepted,
                            group.function.parameterFor(op.extended).type()),
                    done);
        }
        code.run(ShortcutsTerms.run(Assembler.FRAME, Term.of(op)));
        code.mark(done);
        return true;
    }

    private static Term isAccepted(Instruction op, Term raw, int accepted, DeclaredType type) {
        return ShortcutsTerms.isAccepted(raw, Term.of(accepted), Term.of(op), Term.of(type));
    }

    boolean verifyResult(Instruction op) {
        TypedOperand result = group.first(op);
        int accepted = group.routine.acceptedResults;
        DeclaredType type = group.function.header().returnType();
        boolean namesClass = !type.classes().isEmpty() && !type.has(DeclaredType.STATIC);
        if (result.kind() == OperandKind.CONST
                || !group.canMove(result, accepted | (namesClass ? TypeSets.OBJECT : 0))
                || result.mayBe(TypeSets.REFERENCE)) {
            return false;
        }
        group.add(op);
        LocalValue held = group.held(result.slot());
        if (held == null || held instanceof LocalValue.Zval) {
            Term raw = held == null ? group.storage.at(result.slot()).raw() : held.raw();
            group.guard(
                    result.isWithin(TypeSets.LONG)
                            ? raw.same(LocalValue.LONG_TAG)
                            : isAccepted(op, raw, accepted, type));
        }
        return true;
    }

    boolean leave(Instruction op) {
        TypedOperand result = group.first(op);
        // A variable's array or object is moved, which makes a possible root.
        int allowed = result.kind() == OperandKind.CV ? TypeSets.NUMBER | TypeSets.BOOL : TypeSets.ANY;
        boolean isPlain = op.opcode == Opcode.RETURN && group.canMove(result, allowed);
        group.add(op);
        if (pure != null && isPlain) {
            Term bits = pureResult(result);
            group.commitTransfer();
            group.flow.leaveWith(bits);
            return true;
        }
        LocalValue value = isPlain ? group.pin(group.takeValue(result)) : null;
        if (value instanceof LocalValue.Zval && result.kind() == OperandKind.CV) {
            group.guard(ValueTerms.isCounted(value.raw()).not());
        }
        group.commitTransfer();
        group.freeSpent();
        group.locate(op);
        if (value == null) {
            group.flow.leaveWith(ShortcutsTerms.leave(Assembler.FRAME, Term.of(op)));
        } else {
            group.own(value);
            group.flow.leaveWith(ShortcutsTerms.leaveWith(Assembler.FRAME, value.raw(), value.bits()));
        }
        return true;
    }

    private Term pureResult(TypedOperand result) {
        if (pure.shape.result() == TypeSets.BOOL) {
            return Term.operation(Opcodes.I2L, long.class, reads.test(result));
        }
        LocalValue number = group.take(result);
        group.guard(
                number.raw().same(pure.shape.result() == TypeSets.LONG ? LocalValue.LONG_TAG : LocalValue.DOUBLE_TAG));
        return number.bits();
    }

    boolean suspend(Instruction op) {
        group.locate(op);
        group.flow.leaveWith(ShortcutsTerms.suspend(Assembler.FRAME, Term.of(op)));
        return true;
    }
}
