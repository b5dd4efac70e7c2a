package zvalbook.vm.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.PureForm;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Calls that need no frame and count as reads: to a builtin's {@link PureForm}, or to a function's {@link PureCode}. */
final class FramelessCalls {
    private static final LocalValue OMITTED = new LocalValue.Zval(Assembler.NULL, Term.of(0L));

    private final Group group;
    private final Assembler code;

    /** The function that is being compiled, if that is as pure code. */
    private final @Nullable PureFunction pure;

    FramelessCalls(Group group, @Nullable PureFunction pure) {
        this.group = group;
        this.code = group.code;
        this.pure = pure;
    }

    /** Returns false, having emitted nothing, if the call needs its frame. */
    boolean call(Instruction op, PlannedCall call) {
        // An unused result is not moved out of its variable, which changes the order of the possible roots.
        if (op.result == Instruction.NO_SLOT || group.feedback.isDefeated(op) || ownsContainer(call)) {
            return false;
        }
        LocalValue result = call.function().isBuiltin() ? callBuiltin(call) : callFunction(call);
        if (result != null) {
            call.arguments().forEach(group::useUp);
            group.setResult(op, result);
        }
        return result != null;
    }

    /** Whether it is given a temporary that the end of its frame might free, and so run a destructor. */
    private static boolean ownsContainer(PlannedCall call) {
        for (int position = 0; position < call.arguments().size(); position++) {
            if (call.arguments().get(position).isOwned()
                    && !TypeSets.within(call.argumentTypes().get(position), TypeSets.SCALAR | TypeSets.STRING)) {
                return true;
            }
        }
        return call.self() != null && call.self().isOwned();
    }

    /** What would be left of the VM stack's page, once the call and those planned around it had their frames. */
    private Term roomAfter(PlannedCall call) {
        long taken = call.frameBytes();
        for (PlannedCall outer : group.calls) {
            taken += outer.frameBytes();
        }
        Term room = pure != null ? PureCode.ROOM : CallStackTerms.room(Term.of(group.vm.stack()));
        return Term.operation(Opcodes.LSUB, long.class, room, Term.of(taken));
    }

    // Builtins.

    /** The first pure form of a builtin that takes arguments of these types. */
    static @Nullable PureForm formOf(PhpFunction builtin, List<Integer> types) {
        for (PureForm form : builtin.bindings().pureForms(builtin.member())) {
            boolean fits = form.parameters().size() == types.size();
            for (int position = 0; fits && position < types.size(); position++) {
                fits = fits(form.parameters().get(position), types.get(position));
            }
            if (fits) {
                return form;
            }
        }
        return null;
    }

    private static boolean fits(Class<?> parameter, int types) {
        if (parameter.isPrimitive()) {
            return TypeSets.within(types, TypeSets.LONG)
                    || (parameter == double.class && TypeSets.within(types, TypeSets.DOUBLE));
        }
        return parameter == Value.class || parameter == TypeSets.classOf(types);
    }

    private @Nullable LocalValue callBuiltin(PlannedCall call) {
        PureForm form = formOf(call.function(), call.argumentTypes());
        if (form == null) {
            return null;
        }
        List<Term> arguments = new ArrayList<>();
        for (LocalValue argument : call.arguments()) {
            arguments.add(convert(argument, form.parameters().get(arguments.size())));
        }
        Class<?> owner = call.function().bindings().getClass();
        group.guard(new Term.Test(Term.of(0L), Opcodes.IFLE, roomAfter(call)));
        if (form.precondition() != null) {
            group.guard(Term.staticCall(owner, form.precondition(), boolean.class, form.parameters(), arguments));
        }
        Term result = code.keep(Term.staticCall(owner, form.method(), form.result(), form.parameters(), arguments));
        if (form.result() == boolean.class) {
            return new LocalValue.Truth(result);
        }
        return form.result() == long.class
                ? new LocalValue.Int(result)
                : form.result() == double.class
                        ? new LocalValue.Real(result)
                        : new LocalValue.Zval(result, Term.of(0L));
    }

    private Term convert(LocalValue argument, Class<?> parameter) {
        if (parameter == Value.class) {
            return TagTerms.box(argument.raw(), argument.bits());
        }
        if (parameter == double.class) {
            return argument instanceof LocalValue.Real real
                    ? real.value()
                    : Term.operation(Opcodes.L2D, double.class, argument.bits());
        }
        return parameter == long.class ? argument.bits() : group.as(argument.raw(), parameter);
    }

    // Functions in PHP.

    private @Nullable LocalValue callFunction(PlannedCall call) {
        PureFunction callee = needsNoCoercion(call) ? PureFunction.of(group.vm, call.function(), pure) : null;
        // A string in a temporary is freed before the result is counted, so it must not be the result.
        boolean spendsText = call.arguments().stream().anyMatch(LocalValue::isOwned);
        if (callee == null || (spendsText && (callee.resultTypes() & TypeSets.STRING) != 0)) {
            return null;
        }
        Term raw = code.keep(compute(call, callee));
        // A recursion fails once, not at each level.
        group.guard(
                callee == pure ? raw.same(Assembler.NULL).not() : PureFunctionTerms.succeeded(Term.of(callee), raw));
        if (spendsText) {
            group.guard(raw.is(PhpString.class).not());
        }
        if (call.ownsSelf()) {
            group.guard(group.suspectQuietly(call.self().raw()));
        }
        return new LocalValue.Zval(raw, code.copy(PureFunctionTerms.resultBits(Term.of(callee))));
    }

    private static boolean needsNoCoercion(PlannedCall call) {
        for (int position = 0; position < call.arguments().size(); position++) {
            DeclaredType type = call.function().parameterFor(position).type();
            if (type != null && !TypeSets.within(call.argumentTypes().get(position), type.mask() | TypeSets.OBJECT)) {
                return false;
            }
        }
        return call.arguments().size() >= call.function().header().requiredCount();
    }

    private Term compute(PlannedCall call, PureFunction callee) {
        Term shared = Term.of(callee);
        if (!call.function().hasOneScope()) {
            code.assign(PureFunctionTerms.called(shared), Term.of(call.function()));
        }
        for (int position = PureCode.DIRECT_ARGUMENTS; position < call.routine().parameterSlots; position++) {
            LocalValue later = argument(call, position);
            code.run(SlotsTerms.setRawAt(
                    Term.of(callee.laterArguments),
                    Term.of(position - PureCode.DIRECT_ARGUMENTS),
                    later.raw(),
                    later.bits()));
        }
        LocalValue first = argument(call, 0);
        LocalValue second = argument(call, 1);
        return PureCodeTerms.compute(
                callee == pure ? new Term.Local(0, PureCode.class) : PureFunctionTerms.code(shared),
                roomAfter(call),
                call.self() != null
                        ? call.self().raw()
                        : Objects.requireNonNullElse(call.calledClass(), Assembler.NULL),
                first.raw(),
                first.bits(),
                second.raw(),
                second.bits());
    }

    private static LocalValue argument(PlannedCall call, int position) {
        return position < call.arguments().size() ? call.arguments().get(position) : OMITTED;
    }
}
