package zvalbook.vm.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Bindings;
import zvalbook.vm.runtime.calls.PhpFunction;

/** Calls to builtins whose arguments plainly have the declared types, so that nothing is left to check or coerce. */
final class BuiltinCode {
    private final Group group;
    private final Assembler code;

    BuiltinCode(Group group) {
        this.group = group;
        this.code = group.code;
    }

    /** The result of a call that is so simple as to need no frame, or null. It has emitted nothing in that case. */
    @Nullable
    LocalValue inline(PlannedCall call) {
        List<LocalValue> arguments = call.arguments();
        if (call.function().scope() != null || arguments.isEmpty() || arguments.size() > 2) {
            return null;
        }
        String name = call.function().name().toString();
        LocalValue a = arguments.get(0);
        Term result = null;
        if (arguments.size() == 2 && a instanceof LocalValue.Int && arguments.get(1) instanceof LocalValue.Int b) {
            result = onIntegers(name, a.bits(), b.bits());
        } else if (arguments.size() == 1 && a instanceof LocalValue.Int) {
            result = onInteger(name, a.bits());
        } else if (arguments.size() == 1 && a instanceof LocalValue.Real real) {
            result = onFloat(name, real.value());
        } else if (arguments.size() == 1
                && name.equals("ord")
                && a instanceof LocalValue.Zval text
                && text.ownedSlot() == Instruction.NO_SLOT) {
            Term string = group.as(text.raw(), PhpString.class);
            group.guard(PhpStringTerms.length(string).same(Term.of(1)));
            result = Term.operation(Opcodes.I2L, long.class, PhpStringTerms.byteAt(string, Term.of(0)));
        }
        if (result == null) {
            return null;
        }
        Term kept = code.keep(result);
        return kept.type() == long.class
                ? new LocalValue.Int(kept)
                : kept.type() == double.class ? new LocalValue.Real(kept) : new LocalValue.Zval(kept, Term.of(0L));
    }

    private @Nullable Term onIntegers(String name, Term a, Term b) {
        if (name.equals("intdiv")) {
            group.guard(new Term.Test(Term.of(0L), Opcodes.IFLT, b));
            return Term.operation(Opcodes.LDIV, long.class, a, b);
        }
        return switch (name) {
            case "min" -> LongTerms.min(a, b);
            case "max" -> LongTerms.max(a, b);
            default -> null;
        };
    }

    private @Nullable Term onInteger(String name, Term a) {
        if (name.equals("abs")) {
            group.guard(a.same(Term.of(Long.MIN_VALUE)).not());
            return LongTerms.max(a, Term.operation(Opcodes.LNEG, long.class, a));
        }
        if (name.equals("chr")) {
            group.guard(
                    Term.operation(Opcodes.LAND, long.class, a, Term.of(0xffL)).same(a));
            return PhpStringTerms.ofByte(Term.operation(Opcodes.L2I, int.class, a));
        }
        return onFloat(name, Term.operation(Opcodes.L2D, double.class, a));
    }

    private static @Nullable Term onFloat(String name, Term a) {
        return switch (name) {
            case "sqrt" -> MathTerms.sqrt(a);
            case "floor" -> MathTerms.floor(a);
            case "ceil" -> MathTerms.ceil(a);
            case "abs" -> ShortcutsTerms.magnitude(a);
            default -> null;
        };
    }

    /** Guards that the arguments need no coercion, and adds the defaults. Returns false if it cannot. */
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
                    : function.knownDefault(position) != null;
            if (!plain) {
                return false;
            }
        }
        for (int position = 0; position < accepted.length; position++) {
            if (position == arguments.size()) {
                arguments.add(Group.constant(function.knownDefault(position)));
            } else if (arguments.get(position) instanceof LocalValue.Zval zval
                    && !(zval.raw() instanceof Term.Constant)) {
                group.guard(ValueTerms.isOneOf(zval.raw(), Term.of(accepted[position])));
            }
        }
        return true;
    }

    /** As {@link #bind}, for arguments that are in their frame already. It jumps away if they are not plain. */
    void bindFrame(PhpFunction function, Term frame, Label otherwise) {
        int[] accepted = function.routine().acceptedTypes;
        code.jumpUnless(ShortcutsTerms.hasOnlySlots(frame), otherwise);
        for (int position = 0; position < accepted.length; position++) {
            LocalValue.Place argument = LocalValue.Place.in(frame, Term.of(position));
            Value fallback = position < function.header().requiredCount() ? null : function.knownDefault(position);
            Label next = new Label();
            if (fallback != null) {
                Label passed = new Label();
                code.jumpUnless(argument.raw().same(Assembler.NULL), passed);
                group.storage.set(argument, Group.constant(fallback));
                code.jump(next);
                code.mark(passed);
            }
            code.jumpIf(argument.raw().same(Assembler.NULL), otherwise);
            code.jumpUnless(ValueTerms.isOneOf(argument.raw(), Term.of(accepted[position])), otherwise);
            code.mark(next);
        }
    }

    /** Runs a frame that has been bound. */
    void invoke(Instruction op, PhpFunction function, Term frame) {
        Term bindings = new Term.Constant(function.bindings(), Bindings.class);
        Term result =
                code.keep(BindingsTerms.invoke(bindings, Term.of(function.member()), BuiltinCallsTerms.enter(frame)));
        if (function.scope() != null) {
            code.run(BuiltinCallsTerms.leave(frame));
        } else {
            code.run(BuiltinCallsTerms.pop(frame));
            Term values = code.keep(ZvalRowTerms.values(frame));
            for (int position = 0; position < function.routine().parameterSlots; position++) {
                Term argument = code.keep(values.at(Term.of(position)));
                code.assign(values.at(Term.of(position)), Assembler.NULL);
                if ((function.routine().acceptedTypes[position] & ~TypeSets.SCALAR) != 0) {
                    code.run(HeapTerms.releaseTemporary(Term.of(group.vm.heap()), argument));
                }
            }
            code.run(LeavingTerms.leaveEmptied(frame));
        }
        code.run(SlotsTerms.setAt(Assembler.FRAME, Term.of(op.result), result));
    }
}
