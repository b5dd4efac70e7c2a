package zvalbook.vm.runtime.calls;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Initializer;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.profile.messages.ArgumentMessages;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Frame;

/** Puts arguments into a frame that has been pushed, by position, by name or from an array, and then enters it. */
public final class Passing {
    /** The position of a named argument that only a variadic parameter can take. */
    public static final int COLLECTED = Integer.MAX_VALUE;

    private static final int SYNTAX_ARENA_BYTES = 32 * 1024;

    /** An estimate of what the engine's lexer allocates for the text of a default. */
    private static final int LEXER_BYTES = 192;

    private Passing() {}

    /** Makes a frame of PHP code the running one, and returns its first instruction that has work to do. */
    public static Instruction enter(Frame frame) {
        CallStack stack = frame.stack;
        frame.caller = stack.top;
        stack.top = frame;
        // Each parameter has one RECV, which an argument of a plainly accepted type can skip.
        int[] accepted = frame.routine.acceptedTypes;
        int passed = Math.min(frame.argumentCount, accepted.length);
        int first = 0;
        while (first < passed && frame.values[first].isOneOf(accepted[first])) {
            first++;
        }
        return frame.routine.instructions[first];
    }

    /** The position of the parameter with a name, or {@link #COLLECTED}. */
    public static int positionOf(Frame call, PhpString name) {
        for (int position = 0; position < call.routine.parameterSlots; position++) {
            if (call.routine.variableName(position).contentEquals(name)) {
                return position;
            }
        }
        if (!call.function.isVariadic()) {
            throw call.vm.error("Unknown named parameter $" + PhpString.beforeNul(name.toString()));
        }
        return COLLECTED;
    }

    /** As {@link #positionOf}, and refuses an argument that has been passed already, as zend_handle_named_arg does. */
    public static int claim(Frame call, PhpString name) {
        int position = positionOf(call, name);
        boolean taken = position == COLLECTED
                ? call.extraNamed != null && call.extraNamed.find(name) != PhpArray.NONE
                : call.values[position] != null;
        if (taken) {
            throw call.vm.error("Named parameter $" + name + " overwrites previous argument");
        }
        return position;
    }

    /** Stores an owned argument at a position that {@link #claim} gave, or at the next one. */
    public static void store(Frame call, int position, @Nullable PhpString name, Value owned) {
        if (position == COLLECTED) {
            if (call.extraNamed == null) {
                call.extraNamed = call.heap.newArray(0);
            }
            call.extraNamed.put(name, owned);
            return;
        }
        call.setArgument(position, owned);
        if (position > call.argumentCount) {
            call.flags |= Frame.HAS_GAPS;
        }
        call.argumentCount = Math.max(call.argumentCount, position + 1);
    }

    /** Passes a borrowed value as callbacks do: a parameter by reference that is given a value warns, and goes on. */
    public static void passFromCallback(Frame call, int position, Value argument) {
        if (position < call.routine.parameterSlots && !call.routine.takesReferences && !(argument instanceof Ref)) {
            argument.countUp();
            call.setAt(position, argument);
        } else {
            call.setArgument(position, forCallback(call, position, argument));
        }
    }

    private static Value forCallback(Frame call, int position, Value argument) {
        if (!call.function.takesReference(position)) {
            Value value = call.function.isTrampoline() ? argument : argument.deref();
            value.countUp();
            return value;
        }
        if (argument instanceof Ref || call.function.parameterFor(position).prefersRef()) {
            return argument.retain();
        }
        int shown = position == COLLECTED ? call.routine.parameterSlots : position;
        call.vm.report(ArgumentMessages.valueForReference(call.function.argument(shown)));
        return call.heap.newRef(argument.retain());
    }

    /** Passes the elements of an array as call_user_func_array() does: those with string keys by name. */
    public static void passArray(Frame call, PhpArray arguments) {
        boolean named = false;
        for (PhpArray.Entry entry : arguments.entries()) {
            PhpString name = entry.key() instanceof PhpString key ? key : null;
            if (named && name == null) {
                throw call.vm.error("Cannot use positional argument after named argument");
            }
            named = name != null;
            int position = named ? claim(call, name) : call.argumentCount;
            store(call, position, name, forCallback(call, position, entry.value()));
        }
    }

    /** Gives their defaults to the parameters that named arguments skipped, as zend_handle_undef_args does. */
    public static void fillGaps(Frame call) {
        if (!call.has(Frame.HAS_GAPS) || ClosureInvocation.isBodyOf(call.function)) {
            return;
        }
        // An error here must name the callee, so its frame is made the running one meanwhile.
        CallStack stack = call.stack;
        Frame outerCall = call.caller;
        call.caller = stack.top;
        stack.top = call;

        call.vm.pending().attempt(() -> {
            for (int position = 0; position < Math.min(call.argumentCount, call.routine.parameterSlots); position++) {
                if (call.values[position] == null) {
                    call.pc = position;
                    call.setAt(position, skippedValue(call, position));
                }
            }
        });
        call.pc = 0;
        stack.top = call.caller;
        call.caller = outerCall;
    }

    private static Value skippedValue(Frame call, int position) {
        PhpFunction function = call.function;
        Parameter parameter = function.parameterFor(position);
        if (position < function.header().requiredCount() || parameter.defaultValue() == null) {
            boolean unknown = position >= function.header().requiredCount();
            String complaint =
                    unknown ? " must be passed explicitly, because the default value is not known" : " not passed";
            throw call.vm.error(
                    "ArgumentCountError", function.argument(position).describe() + complaint);
        }
        if (function.isBuiltin() && needsCompiler(parameter.defaultValue())) {
            Scratch arena = call.heap.scratch(SYNTAX_ARENA_BYTES);
            call.heap.scratch(LEXER_BYTES).close();
            arena.close();
        }
        Value value = Invoker.evaluate(call.vm, parameter.defaultValue(), function.scope());
        return parameter.byRef() && function.isBuiltin() ? call.heap.newRef(value) : value;
    }

    /**
     * The engine knows a builtin's defaults only as text, and zend_get_default_from_internal_arg_info compiles one that
     * names a constant or has an escape.
     */
    private static boolean needsCompiler(Initializer initializer) {
        return !(initializer instanceof Initializer.Literal literal)
                || (literal.value() instanceof PhpString text
                        && text.toString().chars().anyMatch(c -> c < ' ' || c == '"' || c == '\\'));
    }
}
