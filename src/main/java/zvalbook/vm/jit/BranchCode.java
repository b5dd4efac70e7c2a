package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.vm.opcodes.data.Exit;

/** Jumps. The result of a test that a jump uses is never stored. */
final class BranchCode {
    private final Group group;
    private final Assembler code;
    private final Flow flow;
    private final ReadCode reads;

    BranchCode(Group group, ReadCode reads) {
        this.group = group;
        this.code = group.code;
        this.flow = group.flow;
        this.reads = reads;
    }

    boolean jump(Instruction op) {
        group.add(op);
        group.commit();
        group.freeSpent();
        flow.jump(op.target);
        return true;
    }

    boolean conditional(Instruction op) {
        if (!reads.canTest(group.first(op))) {
            return false;
        }
        group.add(op);
        branch(op, reads.test(group.first(op)));
        return true;
    }

    /** Makes the jump that follows a test, as the interpreter does. */
    void fuse(Instruction test) {
        if (Flow.isTestedNext(test) && group.held(test.result) instanceof LocalValue.Truth) {
            branch(test.next, reads.test(group.first(test.next)));
            flow.jump(test.next.next);
        }
    }

    private void branch(Instruction op, Term truth) {
        boolean jumpsOn = op.opcode == Opcode.JMPNZ || op.opcode == Opcode.JMPNZ_EX;
        Term jumps = jumpsOn ? truth : truth.not();
        group.commit();
        group.freeSpent();
        Instruction destination = op.result == Instruction.NO_SLOT ? op.target : destination(op, jumpsOn);
        if (destination != null) {
            code.jumpIf(jumps, flow.labelOf(destination));
            return;
        }
        Label stays = new Label();
        code.jumpUnless(jumps, stays);
        group.store(op.result, Group.constant(Tag.of(jumpsOn)));
        code.jump(flow.labelOf(op.target));
        code.mark(stays);
    }

    /** Where {@code &&} or {@code ||} ends up with a known truth, if only jumps look at its result. */
    private @Nullable Instruction destination(Instruction op, boolean truth) {
        Instruction user = op.target;
        if (user.op1 != op.result || !flow.covers(user)) {
            return null;
        }
        return switch (user.opcode) {
            case JMPZ -> truth ? user.next : user.target;
            case JMPNZ -> truth ? user.target : user.next;
            case JMPZ_EX -> truth ? user.next : destination(user, false);
            case JMPNZ_EX -> truth ? destination(user, true) : user.next;
            default -> null;
        };
    }

    boolean coalesce(Instruction op) {
        if (!group.canMove(group.first(op), TypeSets.ANY)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(group.first(op)));
        group.commit();
        Label isNull = new Label();
        code.jumpIf(value.raw().same(Term.of(Tag.NULL)), isNull);
        group.store(op.result, value);
        code.jump(flow.labelOf(op.target));
        code.mark(isNull);
        return true;
    }

    /** The start of a foreach by value over an array. */
    boolean beginLoop(Instruction op) {
        if (!group.canMove(group.first(op), TypeSets.ARRAY)) {
            return false;
        }
        group.add(op);
        LocalValue array = group.takeValue(group.first(op));
        group.commit();
        group.store(op.result, array);
        code.assign(group.storage.at(op.result).bits(), Term.of(0L));
        return true;
    }

    /** FAST_RET. The interpreter takes over if an exception waits, or a generator is being destroyed. */
    boolean endFinally(Instruction op) {
        Label plain = new Label();
        code.jumpIf(group.storage.at(op.op1).raw().same(LocalValue.LONG_TAG), plain);
        group.locate(op);
        code.leaveWith(Term.of(Exit.STOPPED));
        code.mark(plain);
        flow.selectReturn(
                ShortcutsTerms.moveTo(Assembler.FRAME, ExceptionOpsTerms.endFinally(Assembler.FRAME, Term.of(op))), op);
        return true;
    }

    /** A step of a foreach by value over an array, into a variable that has never been a reference. */
    boolean iterateArray(Instruction op, WriteCode writes) {
        TypedOperand variable = group.second(op);
        if (!group.first(op).isWithin(TypeSets.ARRAY)
                || variable.mayBe(TypeSets.REFERENCE)
                || (variable.kind() != OperandKind.CV && (group.feedback.subjectTypes(op) & TypeSets.REFERENCE) != 0)) {
            return false;
        }
        group.add(op);
        LocalValue.Place loop = group.storage.at(op.op1);
        LocalValue.Place target = group.storage.at(op.op2);
        Term array = group.as(loop.raw(), PhpArray.class);
        group.guard(target.raw().is(Ref.class).not());
        Term position = code.keep(PhpArrayTerms.firstFrom(array, Term.operation(Opcodes.L2I, int.class, loop.bits())));
        code.jumpUnless(ReadCode.isFound(position), flow.labelOf(op.target));
        if (variable.kind() != OperandKind.CV) {
            // A destructuring gets a reference as it is.
            group.guard(LocalValue.Place.in(array, position).raw().is(Ref.class).not());
        }
        LocalValue element =
                group.pin(group.load(LocalValue.Place.in(array, position), group.feedback.subjectTypes(op)));
        group.commit();
        code.assign(
                loop.bits(),
                Term.operation(Opcodes.I2L, long.class, Term.operation(Opcodes.IADD, int.class, position, Term.of(1))));
        if (op.result != Instruction.NO_SLOT) {
            group.store(
                    op.result,
                    new LocalValue.Zval(
                            code.keep(ShortcutsTerms.rawKeyAt(array, position)),
                            PhpArrayTerms.indexAt(array, position)));
        }
        if (variable.kind() == OperandKind.CV) {
            writes.replace(op, target, element, Instruction.NO_SLOT);
        } else {
            group.store(op.op2, element);
        }
        return true;
    }
}
