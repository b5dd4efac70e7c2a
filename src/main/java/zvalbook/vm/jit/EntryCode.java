package zvalbook.vm.jit;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.Ref;

/** The start and the end of a function: the checks of its declared types, and its return. */
final class EntryCode {
    private final Group group;
    private final Assembler code;
    private final @Nullable PureFunction pure;

    /** In pure code: where every return leads, with its value in the place after the last temporary. */
    private final Label epilogue = new Label();

    private boolean returns;

    EntryCode(Group group, @Nullable PureFunction pure) {
        this.group = group;
        this.code = group.code;
        this.pure = pure;
    }

    /** Moves the arguments of pure code into its variables. */
    void beginPure() {
        group.flow.leaveUnless(new Term.Test(Term.of(0L), Opcodes.IFLE, PureCode.ROOM));
        for (int position = 0; position < group.routine.parameterSlots; position++) {
            LocalValue argument = position < PureCode.DIRECT_ARGUMENTS
                    ? PureCode.argument(position)
                    : LocalValue.Place.in(Term.of(pure.laterArguments), Term.of(position - PureCode.DIRECT_ARGUMENTS));
            group.storage.set(group.storage.at(position), argument);
        }
    }

    /** RECV. An argument whose type needs no coercion, or a literal default, is taken without a call to the handler. */
    boolean receive(Instruction op) {
        int accepted = group.routine.acceptedTypes[op.extended];
        Parameter parameter = group.function.parameterFor(op.extended);
        Term raw = group.storage.at(op.result).raw();
        Label done = new Label();
        if (accepted == ~0) {
            code.jumpUnless(raw.same(Assembler.NULL), done);
        } else if (accepted == TypeSets.LONG || accepted == TypeSets.DOUBLE) {
            code.jumpIf(raw.same(accepted == TypeSets.LONG ? LocalValue.LONG_TAG : LocalValue.DOUBLE_TAG), done);
        } else {
            code.jumpIf(isAccepted(op, raw, accepted, parameter.type()), done);
        }
        if (op.opcode == Opcode.RECV_INIT && parameter.defaultValue() instanceof Initializer.Literal literal) {
            Label passed = new Label();
            code.jumpUnless(raw.same(Assembler.NULL), passed);
            group.store(op.result, Group.constant(literal.value()));
            code.jump(done);
            code.mark(passed);
        }
        if (pure == null) {
            code.run(Group.handler(op));
        } else {
            code.leaveWith(Assembler.NULL);
        }
        code.mark(done);
        return true;
    }

    /** BIND_STATIC for a closure's capture, which is copied into a variable that has no value yet. */
    boolean bindCapture(Instruction op) {
        boolean byRef = op.has(Instruction.BY_REF);
        if (group.function.header().kind() != FunctionCode.Kind.CLOSURE
                || op.kind2 != OperandKind.UNUSED
                || (byRef && pure != null)) {
            return false;
        }
        group.add(op);
        Term table = code.keep(PhpFunctionTerms.existingStatics(group.storage.function()));
        group.guard(table.same(Assembler.NULL).not());
        Term position = Term.of(op.staticPosition());
        Term raw = code.keep(ContainerTerms.rawAt(table, position));
        group.guard(byRef ? raw.is(Ref.class) : ShortcutsTerms.isPlain(raw));
        group.guard(group.storage.at(op.op1).raw().same(Assembler.NULL));
        group.commit();
        group.store(op.op1, new LocalValue.Zval(raw, ContainerTerms.bitsAt(table, position)));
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
        boolean isVariable = result.kind() == OperandKind.CV;
        // A variable's array or object is moved, which the handler does.
        int allowed = isVariable && pure == null ? TypeSets.SCALAR | TypeSets.STRING : TypeSets.ANY;
        boolean isPlain =
                op.opcode == Opcode.RETURN && group.canMove(result, allowed) && !group.feedback.isDefeated(op);
        group.add(op);
        LocalValue value = isPlain ? group.pin(group.takeValue(result)) : null;
        if (isVariable && value instanceof LocalValue.Zval) {
            group.guard(
                    pure == null ? ShortcutsTerms.isStringOrScalar(value.raw()) : group.suspectQuietly(value.raw()));
        }
        group.commit();
        group.freeSpent();
        group.locate(op);
        if (value == null) {
            group.flow.leaveWith(ReturnOpsTerms.leave(Assembler.FRAME, Term.of(op)));
        } else if (pure == null) {
            group.own(value);
            group.flow.leaveWith(ReturnOpsTerms.leaveWith(Assembler.FRAME, value.raw(), value.bits()));
        } else {
            group.storage.set(group.storage.at(group.routine.firstLiteral), value);
            group.flow.jump(epilogue);
            returns = true;
        }
        return true;
    }

    /** Writes the end of pure code. Returns false if no path leads there. */
    boolean finishPure() {
        code.mark(epilogue);
        for (int slot = 0; slot < group.routine.variableCount; slot++) {
            group.flow.leaveUnless(group.suspectQuietly(group.storage.at(slot).raw()));
        }
        LocalValue result = group.storage.at(group.routine.firstLiteral);
        code.assign(PureFunctionTerms.resultBits(Term.of(pure)), result.bits());
        code.leaveWith(result.raw());
        return returns;
    }

    boolean suspend(Instruction op) {
        group.locate(op);
        group.flow.leaveWith(ShortcutsTerms.suspend(Assembler.FRAME, Term.of(op)));
        return true;
    }
}
