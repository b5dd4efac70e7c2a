package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.vm.opcodes.control.MethodSite;
import zvalbook.vm.opcodes.data.Exit;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Calls and returns. Compiled code calls compiled code as Java does, up to a depth at which it unwinds to the loop. */
final class CallCode {
    private static final int MAX_DEPTH = 500;

    private final Group group;
    private final Assembler code;
    private final ReadCode reads;
    private final BuiltinCode builtins;
    /** The function that is being compiled, if that is as pure code. */
    private final @Nullable PureFunction pure;

    CallCode(Group group, ReadCode reads, @Nullable PureFunction pure) {
        this.pure = pure;
        builtins = new BuiltinCode(group);
        this.group = group;
        this.code = group.code;
        this.reads = reads;
    }

    boolean function(Instruction op) {
        if (!(op.cache instanceof PhpFunction function) || !canPlan(function)) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        return plan(op, function, null, null);
    }

    private static boolean canPlan(PhpFunction function) {
        return !function.isWatched();
    }

    private boolean plan(Instruction op, PhpFunction function, @Nullable Term self, @Nullable Term calledClass) {
        group.calls.add(new PlannedCall(op, function, self, calledClass, new ArrayList<>(), new ArrayList<>()));
        return true;
    }

    boolean method(Instruction op) {
        TypedOperand object = group.first(op);
        if (!(op.cache instanceof MethodSite site)
                || group.feedback.isUnstable(op)
                || site.method().isStatic()
                || !canPlan(site.method())
                || !(object.isUnused() || group.canRead(object, TypeSets.OBJECT))) {
            return false;
        }
        group.add(op);
        Term self = reads.receiver(op);
        group.guardCache(op);
        group.guardScope(site.scope());
        group.guard(PhpObjectTerms.layout(self).same(Term.of(site.type())));
        return plan(op, site.method(), self, null);
    }

    boolean staticMethod(Instruction op) {
        if (!(op.cache instanceof MethodSite site)
                || !ReadCode.isFixedClass(op, op.kind1)
                || !site.method().isStatic()
                || site.method().isAbstract()
                || site.type().isTrait()
                || !canPlan(site.method())) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        group.guardScope(site.scope());
        Term named = Term.of(site.type());
        return plan(
                op,
                site.method(),
                null,
                op.kind1 == OperandKind.CONST ? named : ShortcutsTerms.forwarded(Assembler.FRAME, named));
    }

    /** Whether the innermost call is planned, and takes the argument that an instruction is about by value. */
    private boolean plansValue(Instruction op) {
        return op.kind2 == OperandKind.UNUSED
                && !group.calls.isEmpty()
                && group.calls.getLast().takesValue(op.extended);
    }

    boolean checkArgument(Instruction op) {
        if (!plansValue(op)) {
            return false;
        }
        group.add(op);
        return true;
    }

    /** Whether the fetches of the next argument are known to be reads. */
    boolean fetchesByValue() {
        PlannedCall call = group.calls.peekLast();
        return call != null && call.takesValue(call.arguments().size());
    }

    boolean send(Instruction op) {
        TypedOperand argument = group.first(op);
        if (op.kind2 != OperandKind.UNUSED || !group.canMove(argument, TypeSets.ANY)) {
            return false;
        }
        if (plansValue(op)) {
            group.add(op);
            group.calls.getLast().add(group.takeValue(argument), argument);
            return true;
        }
        if (!group.calls.isEmpty() || group.feedback.wasUnusual(op)) {
            return false;
        }
        group.add(op);
        LocalValue value = group.pin(group.takeValue(argument));
        Term call = code.keep(FrameTerms.pendingCall(Assembler.FRAME));
        group.guard(ShortcutsTerms.takesValue(call, Term.of(op.extended)));
        group.commit();
        group.pass(call, op.extended, value);
        return true;
    }

    /** {@code new}, up to the constructor's frame. */
    boolean instantiate(Instruction op) {
        if (!(op.cache instanceof MethodSite site)
                || !ReadCode.isFixedClass(op, op.kind1)
                || group.function.header().kind() == FunctionCode.Kind.INITIALIZER
                || (site.method() == null && (op.extended > 0 || op.next.opcode != Opcode.DO_FCALL))) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        group.guardScope(site.scope());
        group.commit();
        group.locate(op);
        Term object = code.keep(PhpClassTerms.instantiate(Term.of(site.type())));
        code.assign(group.storage.at(op.result).raw(), object);
        if (site.method() != null) {
            Term frame = new PlannedCall(op, site.method(), null, null, List.of(), List.of()).begin(group);
            code.run(ShortcutsTerms.construct(Assembler.FRAME, frame, object));
        }
        group.checkPending();
        if (site.method() == null) {
            group.flow.jump(op.next.next);
        }
        return true;
    }

    /** A builtin that the engine calls without a frame has its arguments as operands. */
    boolean frameless(Instruction op) {
        List<TypedOperand> operands =
                List.of(group.first(op), group.second(op), group.data(op)).subList(0, op.extended);
        if (!(op.cache instanceof PhpFunction function)) {
            return false;
        }
        boolean comparesIntegers = op.extended == 2
                && (op.builtinName().equals("min") || op.builtinName().equals("max"));
        for (TypedOperand operand : operands) {
            comparesIntegers &= operand.isWithin(TypeSets.LONG);
            if (!group.canMove(operand, TypeSets.ANY)) {
                return false;
            }
        }
        if (op.result == Instruction.NO_SLOT
                || (op.extended > function.routine().parameterSlots && !comparesIntegers)) {
            return false;
        }
        group.add(op);
        plan(op, function, null, null);
        for (TypedOperand operand : operands) {
            group.calls.getLast().add(group.takeValue(operand), operand);
        }
        return call(op);
    }

    boolean chooseFrameless(Instruction op) {
        if (!(op.cache instanceof InlineCache.FixedJump chosen)) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        group.commit();
        group.flow.jump(chosen.destination());
        return true;
    }

    boolean call(Instruction op) {
        PlannedCall planned = group.calls.pollLast();
        group.add(op);
        if (planned == null) {
            callPending(op);
        } else if (planned.function().isBuiltin()) {
            callBuiltin(op, planned);
        } else {
            callPlanned(op, planned);
        }
        return true;
    }

    private void callPending(Instruction op) {
        group.commitTransfer();
        group.locate(op);
        Term call = code.keep(ShortcutsTerms.popCall(Assembler.FRAME, Term.of(op)));
        Label done = new Label();
        Label user = new Label();
        PhpFunction builtin = group.feedback.builtinOf(op);
        if (builtin != null
                && op.result != Instruction.NO_SLOT
                && !builtin.isTrampoline()
                && builtin.routine().parameterSlots > 0) {
            Label other = new Label();
            code.jumpUnless(FrameTerms.function(call).same(Term.of(builtin)), other);
            builtins.bindFrame(builtin, call, other);
            builtins.invoke(op, builtin, call);
            code.jump(done);
            code.mark(other);
        }
        code.jumpUnless(PhpFunctionTerms.isBuiltin(FrameTerms.function(call)), user);
        code.run(ShortcutsTerms.callBuiltin(Assembler.FRAME, Term.of(op), call));
        code.jump(done);
        code.mark(user);
        enter(
                op,
                call,
                RoutineCodeTerms.entry(
                        RoutineTerms.compiled(FrameTerms.routine(call)).as(RoutineCode.class)),
                done);
        code.mark(done);
        group.checkPendingAfter(op);
    }

    private void callBuiltin(Instruction op, PlannedCall planned) {
        LocalValue inlined = builtins.inline(planned);
        if (inlined != null) {
            group.guard(new Term.Test(Term.of((long) planned.frameBytes()), Opcodes.IFLE, room()));
            group.markCall();
            group.setResult(op, inlined);
            return;
        }
        boolean bound = op.result != Instruction.NO_SLOT && builtins.bind(planned);
        group.commitTransfer();
        Term call = planned.begin(group);
        group.locate(op);
        if (bound) {
            builtins.invoke(op, planned.function(), call);
        } else {
            code.run(ShortcutsTerms.callBuiltin(Assembler.FRAME, Term.of(op), call));
        }
        group.checkPendingAfter(op);
    }

    /** What is left of the VM stack's page once the calls that are planned around this one have their frames. */
    private Term room() {
        long taken = 0;
        for (PlannedCall outer : group.calls) {
            taken += outer.frameBytes();
        }
        Term room = pure != null ? RegionCompiler.ROOM : CallStackTerms.room(Term.of(group.vm.stack()));
        return Term.operation(Opcodes.LSUB, long.class, room, Term.of(taken));
    }

    private void callPlanned(Instruction op, PlannedCall planned) {
        PureFunction callee = PureFunction.of(group.vm, planned, group.function);
        if (callee != null && pure != null) {
            Term bits = compute(planned, callee);
            group.guard(bits.same(Term.of(PureCode.FAILED)).not());
            group.setResult(op, resultOf(callee, bits));
            return;
        }
        group.commitTransfer();
        Label done = new Label();
        if (callee != null) {
            Label failed = new Label();
            Term bits = compute(planned, callee);
            code.jumpIf(bits.same(Term.of(PureCode.FAILED)), failed);
            if (op.result != Instruction.NO_SLOT) {
                group.store(op.result, resultOf(callee, bits));
            }
            code.jump(done);
            code.mark(failed);
            code.run(PureFunctionTerms.noteFailure(Term.of(callee)));
        }
        Term call = planned.begin(group);
        group.locate(op);
        enter(
                op,
                call,
                RoutineCodeTerms.entry(
                        Term.of(RoutineCode.of(planned.function().routine().current()))),
                done);
        code.mark(done);
        group.checkPendingAfter(op);
    }

    private Term compute(PlannedCall planned, PureFunction callee) {
        Term room = Term.operation(Opcodes.LSUB, long.class, room(), Term.of((long) planned.frameBytes()));
        Term[] bits = new Term[PureCode.MAX_ARGUMENTS];
        Arrays.fill(bits, Term.of(0L));
        for (int position = 0; position < planned.arguments().size(); position++) {
            bits[position] = planned.arguments().get(position).bits();
        }
        Term receiver = callee == pure ? new Term.Local(0, PureCode.class) : PureFunctionTerms.code(Term.of(callee));
        return code.keep(PureCodeTerms.compute(receiver, room, bits[0], bits[1], bits[2], bits[3]));
    }

    private LocalValue resultOf(PureFunction callee, Term bits) {
        if (callee.shape.result() == TypeSets.BOOL) {
            return new LocalValue.Truth(bits.same(Term.of(0L)).not());
        }
        return callee.shape.result() == TypeSets.LONG
                ? new LocalValue.Int(bits)
                : new LocalValue.Real(code.keep(DoubleTerms.longBitsToDouble(bits)));
    }

    private void enter(Instruction op, Term call, Term callee, Label done) {
        code.run(ShortcutsTerms.enter(Assembler.FRAME, call, Term.of(op.result)));
        Label shallow = new Label();
        code.jumpIf(new Term.Test(Assembler.DEPTH, Opcodes.IFLT, Term.of(MAX_DEPTH)), shallow);
        code.leaveWith(Term.of(Exit.MOVED));
        code.mark(shallow);
        Term depth = Term.operation(Opcodes.IADD, int.class, Assembler.DEPTH, Term.of(1));
        Term outcome = code.keep(CompiledCodeTerms.run(callee, call, depth));
        code.jumpIf(outcome.same(Term.of(Exit.RETURNED)), done);
        code.assign(outcome, CompiledCodeTerms.follow(call, outcome, depth));
        code.jumpIf(outcome.same(Term.of(Exit.RETURNED)), done);
        code.leaveWith(outcome);
    }
}
