package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.InlineCache;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.OperandKind;
import zvalbook.heap.PhpObject;
import zvalbook.vm.opcodes.control.MethodSite;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;

/** Calls. Compiled code calls compiled code as Java does, up to a depth at which it unwinds to the loop. */
final class CallCode {
    private final Group group;
    private final Assembler code;
    private final ReadCode reads;
    private final BuiltinCode builtins;
    private final FramelessCalls frameless;

    CallCode(Group group, ReadCode reads, @Nullable PureFunction pure) {
        builtins = new BuiltinCode(group);
        frameless = new FramelessCalls(group, pure);
        this.group = group;
        this.code = group.code;
        this.reads = reads;
    }

    boolean function(Instruction op) {
        if (!(op.cache instanceof PhpFunction function) || function.isWatched()) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        return group.calls.add(PlannedCall.of(op, function, null));
    }

    /** A call that has always led to one method, on objects of however many classes. */
    boolean method(Instruction op) {
        TypedOperand object = group.first(op);
        PhpFunction method = op.cache instanceof MethodSite site ? site.method() : group.feedback.functionOf(op);
        if (method == null
                || method.isStatic()
                || method.isWatched()
                || !(object.isUnused() || group.canMove(object, TypeSets.OBJECT))) {
            return false;
        }
        group.add(op);
        LocalValue.Zval self = object.isUnused() ? reads.thisValue() : takeObject(object);
        if (op.cache instanceof MethodSite site) {
            group.guardCache(op);
            group.guardScope(site.scope());
            group.guard(PhpObjectTerms.layout(self.raw()).same(Term.of(site.type())));
        } else {
            group.guard(ShortcutsTerms.leadsTo(Term.of(op), self.raw(), group.scope(), Term.of(method)));
        }
        return group.calls.add(PlannedCall.on(self, op, method, object.isUnused() ? 0 : Frame.OWNS_THIS));
    }

    private LocalValue.Zval takeObject(TypedOperand object) {
        LocalValue.Zval held = (LocalValue.Zval) group.take(object);
        return new LocalValue.Zval(group.as(held.raw(), PhpObject.class), Term.of(0L), true, held.ownedSlot());
    }

    boolean staticMethod(Instruction op) {
        if (!(op.cache instanceof MethodSite site)
                || op.kind1.isTemporary()
                || site.method().isAbstract()
                || site.method().scope().isTrait()
                || site.method().isWatched()) {
            return false;
        }
        group.add(op);
        reads.guardClass(op, site.type(), site.scope());
        Term named = Term.of(site.type());
        if (site.method().isStatic()) {
            Term called = op.kind1 == OperandKind.CONST
                    ? named
                    : code.keep(ShortcutsTerms.forwarded(group.storage.staticClass(), named));
            return group.calls.add(PlannedCall.of(op, site.method(), called));
        }
        LocalValue.Zval self = reads.thisValue();
        group.guard(ShortcutsTerms.isInstance(self.raw(), named));
        return group.calls.add(PlannedCall.on(self, op, site.method(), 0));
    }

    /** Whether the innermost call is planned, and takes the argument that an instruction is about by value. */
    private boolean plansValue(Instruction op) {
        return !group.calls.isEmpty() && group.calls.getLast().takesValue(op.extended);
    }

    /** Whether the innermost call has its frame, and has always taken this argument by value. */
    private boolean expectsValue(Instruction op) {
        return group.calls.isEmpty() && !group.feedback.passedSpecially(op);
    }

    private static Term pendingCall() {
        return FrameTerms.pendingCall(Assembler.FRAME);
    }

    boolean checkArgument(Instruction op) {
        if (op.kind2 != OperandKind.UNUSED || !(plansValue(op) || expectsValue(op))) {
            return false;
        }
        group.add(op);
        if (group.calls.isEmpty()) {
            group.guard(ShortcutsTerms.takesValue(pendingCall(), Term.of(op.extended)));
            group.guard(ShortcutsTerms.fetchesValue(pendingCall()));
        }
        return true;
    }

    /** A fetch that is a read if the argument goes by value. */
    boolean fetchArgument(Instruction op) {
        PlannedCall call = group.calls.peekLast();
        boolean byValue = call == null
                ? expectsValue(op)
                : call.takesValue(call.arguments().size());
        if (!byValue || !(op.opcode == Opcode.FETCH_OBJ_FUNC_ARG ? reads.property(op) : reads.element(op, false))) {
            return false;
        }
        if (call == null) {
            group.guard(ShortcutsTerms.fetchesValue(pendingCall()));
        }
        return true;
    }

    boolean send(Instruction op) {
        TypedOperand argument = group.first(op);
        if (op.kind2 != OperandKind.UNUSED
                || !group.canMove(argument, TypeSets.ANY)
                || !(plansValue(op) || expectsValue(op))) {
            return false;
        }
        group.add(op);
        if (plansValue(op)) {
            group.calls.getLast().add(group.takeValue(argument), argument);
            return true;
        }
        LocalValue value = group.pin(group.takeValue(argument));
        Term call = code.keep(pendingCall());
        group.guard(ShortcutsTerms.takesValue(call, Term.of(op.extended)));
        group.commit();
        group.pass(call, op.extended, value);
        return true;
    }

    /** {@code new}, up to the constructor's frame. */
    boolean instantiate(Instruction op) {
        if (!(op.cache instanceof MethodSite site)
                || op.kind1.isTemporary()
                || group.function.header().kind() == FunctionCode.Kind.INITIALIZER
                || (site.method() == null && (op.extended > 0 || op.next.opcode != Opcode.DO_FCALL))) {
            return false;
        }
        group.add(op);
        reads.guardClass(op, site.type(), site.scope());
        group.commit();
        group.locate(op);
        Term object = code.keep(PhpClassTerms.instantiate(Term.of(site.type())));
        code.assign(group.storage.at(op.result).raw(), object);
        if (site.method() != null) {
            PlannedCall constructor = PlannedCall.on(
                    new LocalValue.Zval(object, Term.of(0L)), op, site.method(), Frame.OWNS_THIS | Frame.CONSTRUCTOR);
            code.run(ShortcutsTerms.push(Assembler.FRAME, constructor.begin(group)));
        }
        group.checkPending();
        if (site.method() == null) {
            group.flow.jump(op.next.next);
        }
        return true;
    }

    /** A builtin that the engine calls without a frame has its arguments as operands. */
    boolean callWithOperands(Instruction op) {
        if (!(op.cache instanceof PhpFunction function) || op.result == Instruction.NO_SLOT) {
            return false;
        }
        List<TypedOperand> operands =
                List.of(group.first(op), group.second(op), group.data(op)).subList(0, op.extended);
        List<Integer> types = new ArrayList<>();
        for (TypedOperand operand : operands) {
            types.add(operand.types());
            if (!group.canMove(
                    operand, op.extended > function.routine().parameterSlots ? TypeSets.LONG : TypeSets.ANY)) {
                return false;
            }
        }
        // A planned frame has no room for the arguments of a variadic parameter.
        if (op.extended > function.routine().parameterSlots && FramelessCalls.formOf(function, types) == null) {
            return false;
        }
        group.add(op);
        group.calls.add(PlannedCall.of(op, function, null));
        for (TypedOperand operand : operands) {
            group.calls.getLast().add(group.takeValue(operand), operand);
        }
        return call(op);
    }

    /** In a namespace, the choice between that form and a function of the user's. */
    boolean chooseForm(Instruction op) {
        if (!(op.cache instanceof InlineCache.FixedJump chosen) || !group.flow.covers(chosen.destination())) {
            return false;
        }
        group.add(op);
        group.guardCache(op);
        group.flow.skipTo(chosen.destination());
        return true;
    }

    boolean call(Instruction op) {
        PlannedCall planned = group.calls.pollLast();
        group.add(op);
        if (planned == null) {
            callPending(op);
        } else if (!frameless.call(op, planned)) {
            callWithFrame(op, planned);
        }
        return true;
    }

    private void callPending(Instruction op) {
        group.commit();
        group.locate(op);
        Term call = code.keep(ShortcutsTerms.popCall(Assembler.FRAME, Term.of(op)));
        Label done = new Label();
        Label user = new Label();
        PhpFunction builtin = group.feedback.functionOf(op);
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
        enter(op, call, RoutineTerms.compiled(FrameTerms.routine(call)).as(RoutineCode.class));
        code.mark(done);
        group.checkPendingAfter(op);
    }

    private void callWithFrame(Instruction op, PlannedCall planned) {
        boolean isBuiltin = planned.function().isBuiltin();
        boolean bound = isBuiltin
                && op.result != Instruction.NO_SLOT
                && !group.feedback.isDefeated(op)
                && builtins.bind(planned);
        group.commit();
        Term call = planned.begin(group);
        group.locate(op);
        if (bound) {
            builtins.addDefaults(planned, call);
            builtins.invoke(op, planned.function(), call);
        } else if (isBuiltin) {
            code.run(ShortcutsTerms.callBuiltin(Assembler.FRAME, Term.of(op), call));
        } else {
            enter(op, call, Term.of(RoutineCode.of(planned.routine())));
        }
        group.checkPendingAfter(op);
    }

    private void enter(Instruction op, Term call, Term callee) {
        code.run(ShortcutsTerms.enter(Assembler.FRAME, call, Term.of(op.result)));
        Term deeper = Term.operation(Opcodes.IADD, int.class, Assembler.DEPTH, Term.of(1));
        Term outcome = CompiledCodeTerms.run(RoutineCodeTerms.entryAt(callee, Assembler.DEPTH), call, deeper);
        group.flow.leaveUnless(CompiledCodeTerms.returned(call, outcome, Assembler.DEPTH));
    }
}
