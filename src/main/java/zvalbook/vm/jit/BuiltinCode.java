package zvalbook.vm.jit;

import java.util.List;
import org.objectweb.asm.Label;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Calls to builtins whose arguments plainly have the declared types, so that nothing is left to check or coerce. */
final class BuiltinCode {
    private final Group group;
    private final Assembler code;

    BuiltinCode(Group group) {
        this.group = group;
        this.code = group.code;
    }

    /** Guards that the arguments need no coercion. Returns false if it cannot, or if a default is not known. */
    boolean bind(PlannedCall call) {
        PhpFunction function = call.function();
        int[] accepted = function.routine().acceptedTypes;
        List<LocalValue> arguments = call.arguments();
        if (function.isTrampoline() || arguments.size() < function.header().requiredCount()) {
            return false;
        }
        for (int position = 0; position < accepted.length; position++) {
            boolean plain = position < arguments.size()
                    ? TypeSets.within(call.argumentTypes().get(position), accepted[position])
                    : function.hasKnownDefault(position);
            if (!plain) {
                return false;
            }
        }
        for (int position = 0; position < arguments.size(); position++) {
            if (arguments.get(position) instanceof LocalValue.Zval zval
                    && !(zval.raw() instanceof Term.Constant)
                    && TypeSets.of(zval.raw().type()) == 0) {
                group.guard(ValueTerms.isOneOf(zval.raw(), Term.of(accepted[position])));
            }
        }
        return true;
    }

    void addDefaults(PlannedCall call, Term frame) {
        for (int position = call.arguments().size(); position < call.routine().parameterSlots; position++) {
            setDefault(call.function(), frame, position);
        }
    }

    private void setDefault(PhpFunction function, Term frame, int position) {
        Value known = function.builtinDefault(group.vm, position);
        if (known != null) {
            group.storage.set(LocalValue.Place.in(frame, Term.of(position)), Group.constant(known));
        }
    }

    /** As {@link #bind}, for arguments that are in their frame already. It jumps away if they are not plain. */
    void bindFrame(PhpFunction function, Term frame, Label otherwise) {
        int[] accepted = function.routine().acceptedTypes;
        code.jumpUnless(ShortcutsTerms.hasOnlySlots(frame), otherwise);
        for (int position = 0; position < accepted.length; position++) {
            LocalValue.Place argument = LocalValue.Place.in(frame, Term.of(position));
            Label next = new Label();
            if (position >= function.header().requiredCount() && function.hasKnownDefault(position)) {
                Label passed = new Label();
                code.jumpUnless(argument.raw().same(Assembler.NULL), passed);
                setDefault(function, frame, position);
                code.jump(next);
                code.mark(passed);
            }
            code.jumpIf(argument.raw().same(Assembler.NULL), otherwise);
            code.jumpUnless(BuiltinCallsTerms.isPlainly(argument.raw(), Term.of(accepted[position])), otherwise);
            code.mark(next);
        }
    }

    /** Runs a frame that has been bound. */
    void invoke(Instruction op, PhpFunction function, Term frame) {
        Term result = code.keep(body(function, BuiltinCallsTerms.enter(frame)));
        if (function.scope() != null) {
            code.run(BuiltinCallsTerms.leave(frame));
        } else {
            code.run(BuiltinCallsTerms.pop(frame));
            Term values = code.keep(ZvalRowTerms.values(frame));
            for (int position = 0; position < function.routine().parameterSlots; position++) {
                Term argument = code.keep(values.at(Term.of(position)));
                code.assign(values.at(Term.of(position)), Assembler.NULL);
                if (function.takesReference(position)
                        || (function.routine().acceptedTypes[position] & ~TypeSets.SCALAR) != 0) {
                    code.run(HeapTerms.releaseTemporary(Term.of(group.vm.heap()), argument));
                }
            }
            code.run(LeavingTerms.leaveEmptied(frame));
        }
        code.run(SlotsTerms.setAt(Assembler.FRAME, Term.of(op.result), result));
    }

    private static Term body(PhpFunction function, Term call) {
        Bindings bindings = function.bindings();
        String adapter = bindings.adapter(function.member());
        return adapter != null
                ? Term.staticCall(bindings.getClass(), adapter, Value.class, List.of(Call.class), List.of(call))
                : BindingsTerms.invoke(new Term.Constant(bindings, Bindings.class), Term.of(function.member()), call);
    }
}
