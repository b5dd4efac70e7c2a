package zvalbook.vm.runtime.bind;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.calls.Leaving;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.types.Coercion;
import zvalbook.vm.runtime.types.TypeCheck;

/** Makes the call to a builtin: checks and coerces its arguments by its PHP signature, runs it, and releases them. */
public final class BuiltinCalls {
    /** On a variadic parameter in a signature: the builtin reads unknown named arguments from its frame. */
    public static final String TAKES_NAMES = "TakesNames";

    /** On a parameter in a signature: the builtin checks the argument by a rule of its own. On the function: it counts them. */
    private static final String UNCHECKED = "Unchecked";

    /** On a signature without types: the builtin has its own error for too few or too many arguments. */
    private static final String COUNTS_ARGUMENTS = "CountsArguments";

    private BuiltinCalls() {}

    /** Runs a frame that has its arguments, and returns the owned result. An exception is left pending. */
    public static Value run(Frame frame) {
        Call call = enter(frame);
        Value result = Tag.NULL;
        try {
            if (ClosureInvocation.isBodyOf(frame.function) || bindArguments(frame)) {
                result = frame.function.invoke(call);
            }
        } catch (PhpThrow thrown) {
            frame.vm.pending().park(thrown.exception());
        }
        leave(frame);
        return result;
    }

    /** Makes a builtin's frame the running one. */
    public static Call enter(Frame frame) {
        CallStack stack = frame.stack;
        frame.caller = stack.top;
        stack.top = frame;
        if (frame.builtinView == null) {
            frame.builtinView = new Call(frame);
        }
        return frame.builtinView;
    }

    public static void leave(Frame frame) {
        pop(frame);
        Leaving.leaveBuiltin(frame);
    }

    /** The first half of {@link #leave}, which keeps the arguments. */
    public static void pop(Frame frame) {
        frame.builtinView.releaseHeld();
        frame.stack.top = frame.caller;
    }

    /** Returns false if the arguments were refused with a mere warning. */
    private static boolean bindArguments(Frame frame) {
        int passed = frame.argumentCount;
        int slots = frame.routine.parameterSlots;
        boolean isMiscounted =
                passed < frame.function.header().requiredCount() || (passed > slots && !frame.function.isVariadic());
        if (isMiscounted && frame.function.attributes().has(UNCHECKED)) {
            return true;
        }
        if (isMiscounted) {
            if (frame.function.attributes().has(COUNTS_ARGUMENTS)) {
                return true;
            }
            refuseCount(frame);
            return false;
        }
        int[] accepted = frame.routine.acceptedTypes;
        for (int position = 0; position < slots; position++) {
            Value raw = frame.values[position];
            if (raw == null) {
                frame.setAt(position, frame.function.builtinDefault(frame.vm, position));
            } else if (!isPlainly(raw, accepted[position])
                    && !isUnchecked(frame, position)
                    && !bindSlowly(frame, position)) {
                return false;
            }
        }
        for (int position = slots; position < passed; position++) {
            if (!frame.argument(position).isOneOf(frame.routine.acceptedExtras) && !bindSlowly(frame, position)) {
                return false;
            }
        }
        if (frame.extraNamed != null
                && !frame.function.parameterFor(slots).attributes().has(TAKES_NAMES)) {
            throw frame.vm.error(
                    "ArgumentCountError", frame.function.fullName() + "() does not accept unknown named parameters");
        }
        return true;
    }

    /** Whether an argument, or the value behind one by reference, has one of some types as it is. */
    public static boolean isPlainly(Value raw, int types) {
        return (raw instanceof Ref ref ? ref.raw() : raw).isOneOf(types);
    }

    private static boolean bindSlowly(Frame frame, int position) {
        return bindAs(frame, position, frame.function.parameterFor(position).type());
    }

    static boolean bindAs(Frame frame, int position, @Nullable DeclaredType type) {
        Parameter parameter = frame.function.parameterFor(position);
        Value argument = frame.argument(position);
        // A callable is checked where it is resolved, with a message of its own.
        if (type == null
                || type.has(DeclaredType.CALLABLE)
                || TypeCheck.accepts(frame.vm, type, argument.deref(), null, null)) {
            return true;
        }
        Value coerced = parameter.byRef() ? null : coerce(frame, position, type, argument);
        if (coerced == null) {
            // The functions that walk an array still take an object, but no longer say so.
            String expected = type.text().equals("object|array") ? "array" : type.text();

            // A function that takes a union has its own way with other types in a profile that only warns.
            frame.vm.refuseArguments(
                    ArgumentMessages.wrongType(frame.function.argument(position), expected, TypeNames.given(argument)),
                    mustThrow(frame) || expected.contains("|"));
            return false;
        }
        frame.setArgument(position, coerced);
        if (convertsInPlace(type, coerced) && !frame.builtinView.isFrameless()) {
            frame.heap.release(argument);
        } else {
            frame.builtinView.keepAsPassed(position, argument);
        }
        frame.vm.pending().check();
        return true;
    }

    /** The engine's parser of arguments writes a string or an {@code int|float} back, and reads the rest into C variables. */
    private static boolean convertsInPlace(DeclaredType type, Value converted) {
        return converted instanceof PhpString || (type.allows(Type.LONG) && type.allows(Type.DOUBLE));
    }

    private static boolean isUnchecked(Frame frame, int position) {
        return frame.function.parameterFor(position).attributes().has(UNCHECKED);
    }

    private static boolean mustThrow(Frame frame) {
        return frame.callerIsStrict() || frame.function.name().toString().equals("__construct");
    }

    private static @Nullable Value coerce(Frame frame, int position, DeclaredType type, Value argument) {
        boolean strict = frame.callerIsStrict();
        if (argument != Tag.NULL || strict) {
            return Coercion.coerce(frame.vm, type, argument, strict);
        }
        Value zero = Coercion.coerce(frame.vm, type, Tag.FALSE, false);
        if (zero == null && !type.allows(Type.TRUE)) {
            return null;
        }

        frame.vm.report(ArgumentMessages.nullPassed(frame.function.argument(position), type.text()));
        return zero == null ? Tag.FALSE : zero;
    }

    private static void refuseCount(Frame frame) {
        int least = frame.function.header().requiredCount();
        int most = frame.function.isVariadic() ? Integer.MAX_VALUE : frame.routine.parameterSlots;
        boolean tooFew = frame.argumentCount < least;
        int expected = tooFew ? least : most;
        String bound = least == most ? "exactly" : tooFew ? "at least" : "at most";
        frame.vm.refuseArguments(
                ArgumentMessages.wrongCount(frame.function.fullName(), bound, expected, frame.argumentCount),
                mustThrow(frame));
    }
}
