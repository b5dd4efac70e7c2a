package zvalbook.vm.opcodes.control;

import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Indirect;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Place;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.calls.Invoker;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.types.Coercion;
import zvalbook.vm.runtime.types.TypeCheck;

/** The start of a function: defaults, the types of its arguments, and the array of a variadic parameter. */
public final class ReceiveOps {
    private ReceiveOps() {}

    public static void receive(Frame f, Instruction op) {
        Value raw = f.values[op.result];
        if (raw == null) {
            throw tooFew(f);
        }
        if (!(raw instanceof PhpObject object && op.cache == object.layout())) {
            check(f, op, op.extended, new Indirect(f, op.result));
        }
    }

    public static void receiveOrDefault(Frame f, Instruction op) {
        if (f.values[op.result] == null) {
            Initializer initializer = f.function.parameterFor(op.extended).defaultValue();
            f.setAt(op.result, Invoker.evaluate(f.vm, initializer, f.scope()));
            if (initializer instanceof Initializer.Literal) {
                return;
            }
        }
        receive(f, op);
    }

    /** The arguments also stay where they were passed, so each is counted twice. */
    public static void receiveRest(Frame f, Instruction op) {
        int count = f.argumentCount - op.extended;
        PhpArray rest = count > 0 ? f.heap.newPackedArray(count) : PhpArray.EMPTY;
        f.values[op.result] = rest;
        for (int position = op.extended; position < f.argumentCount; position++) {
            Value argument = f.argument(position);
            rest.push((argument.isOneOf(f.routine.acceptedExtras) ? argument : checkExtra(f, op, position)).retain());
        }
        PhpArray named = f.extraNamed;
        if (named == null) {
            return;
        }
        for (int at = named.firstFrom(0); at != PhpArray.NONE; at = named.firstFrom(at + 1)) {
            check(f, op, Math.max(f.argumentCount, op.extended), named.placeAt(at));
        }
        if (rest.isEmpty()) {
            f.values[op.result] = named.retain();
        } else {
            named.entries().forEach(entry -> rest.put(entry.key(), entry.value().retain()));
        }
    }

    /** Returns the borrowed argument, which may have been coerced. */
    private static Value checkExtra(Frame f, Instruction op, int position) {
        ZvalRow argument = new ZvalRow(1);
        argument.setAt(0, f.argument(position));
        check(f, op, position, argument.placeAt(0));
        f.setArgument(position, argument.valueAt(0));
        return argument.valueAt(0);
    }

    /** Coerces an argument where it is. An instruction remembers the last class that it let through. */
    private static void check(Frame f, Instruction op, int position, Place place) {
        DeclaredType type = f.function.parameterFor(position).type();
        Place target = place.target();
        Value value = target.get();
        if (type == null || TypeCheck.accepts(f.vm, type, value, f.scope(), null)) {
            if (value instanceof PhpObject object && (type == null || holdsInEveryScope(f, type, object))) {
                op.cache = PhpClass.of(object);
            }
        } else if (!Coercion.coerceIn(f.vm, type, target, f.callerIsStrict())) {
            Frame caller = f.caller;
            String where = caller == null || caller.function.isBuiltin()
                    ? ""
                    : ", called in " + caller.file() + " on line " + caller.line();
            throw f.vm.error(ArgumentMessages.wrongTypeForUserFunction(
                    f.function.argument(position),
                    TypeCheck.describe(type, f.scope(), null),
                    TypeNames.given(value),
                    where + TypeCheck.redeclarationHint(value)));
        }
    }

    /** Whether a passed check may be cached. Closures and traits share code between scopes, where self and parent differ. */
    static boolean holdsInEveryScope(Frame f, DeclaredType type, PhpObject accepted) {
        return PhpClass.of(accepted).isKnownToBe(type) || f.function.hasOneScope();
    }

    private static PhpThrow tooFew(Frame f) {
        Frame caller = f.caller;
        int required = f.function.header().requiredCount();
        String where = caller == null || caller.function.isBuiltin()
                ? ""
                : " in " + caller.file() + " on line " + caller.line();
        return f.vm.error(
                "ArgumentCountError",
                "Too few arguments to function " + f.function.fullName() + "(), " + f.argumentCount + " passed" + where
                        + " and " + (required == f.routine.parameterSlots ? "exactly " : "at least ") + required
                        + " expected");
    }
}
