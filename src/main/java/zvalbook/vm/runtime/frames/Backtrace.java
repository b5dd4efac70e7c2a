package zvalbook.vm.runtime.frames;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
import zvalbook.compiler.code.FunctionCode;
import zvalbook.compiler.code.Opcode;
import zvalbook.compiler.code.Parameter;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.ScratchList;
import zvalbook.vm.Settings;
import zvalbook.vm.runtime.calls.ClosureInvocation;
import zvalbook.vm.runtime.classes.PhpClass;

/**
 * Builds the array of debug_backtrace() and of an exception's trace, as zend_fetch_debug_backtrace does. It holds a count
 * on every argument that it lists.
 */
public final class Backtrace {
    /** What to include: {@code skip} leaves out the innermost calls, and a {@code limit} of 0 is none. */
    public record Options(boolean arguments, boolean objects, int skip, long limit) {
        public static Options forException(Settings settings) {
            return new Options(settings.traceArguments(), false, 0, 0);
        }
    }

    private final Heap heap;
    private final Options options;

    private Backtrace(Heap heap, Options options) {
        this.heap = heap;
        this.options = options;
    }

    public static PhpArray capture(Heap heap, CallStack stack, Options options) {
        Backtrace backtrace = new Backtrace(heap, options);
        List<Frame> frames = visibleFrames(stack.top, options);
        PhpArray trace = heap.newArray(0);
        backtrace.addConstantExpression(trace, stack);
        for (int i = options.skip(); i < frames.size(); i++) {
            Frame caller = i + 1 < frames.size() ? frames.get(i + 1) : null;
            if (options.limit() != 0 && trace.count() >= options.limit()) {
                break;
            }
            Frame frame = frames.get(i);
            boolean innermost = i == options.skip();
            if (frame.function.header().kind() == FunctionCode.Kind.CALL_SITE) {
                continue;
            }
            if (frame.routine.isScript && caller == null) {
                // The engine allocates an entry for the main script and frees it again, which shows in the peak.
                try (ScratchList entry = heap.scratchList()) {
                    entry.add(PhpArray.HEADER_BYTES);
                    entry.add(ArrayStorage.hashedBytes(PhpArray.MIN_CAPACITY));
                }
                continue;
            }
            if (!frame.routine.isScript) {
                trace.append(backtrace.call(frame, caller));
            }
            // An include also has an entry if it calls an error handler while it opens or compiles its file.
            boolean hasRoom = options.limit() == 0 || trace.count() < options.limit();
            if (frame.routine.isScript || (hasRoom && isIncluding(caller))) {
                trace.append(backtrace.include(frame, caller, innermost));
            }
        }
        return trace;
    }

    private static boolean isIncluding(@Nullable Frame frame) {
        return frame != null && !frame.function.isBuiltin() && frame.instruction().opcode == Opcode.INCLUDE_OR_EVAL;
    }

    /** An error in a class's constant expression has that expression's line, so this adds the line that needed the value. */
    private void addConstantExpression(PhpArray trace, CallStack stack) {
        Frame blamed = stack.blamedFrame();
        Frame user = blamed != null && blamed == stack.constantExpression ? stack.top : null;
        while (user != null && (user.isConstantExpression() || user.function.isBuiltin())) {
            user = user.caller;
        }
        if (user != null && (user.line() != blamed.line() || !user.file().equals(blamed.file()))) {
            PhpArray entry = heap.newHashedArray(0);
            put(entry, "file", user.file().retain());
            put(entry, "line", PhpInt.of(user.line()));
            put(entry, "function", heap.intern("[constant expression]"));
            trace.append(entry);
        }
    }

    /** Stops after the caller of the last frame that a limit lets in, so that a deep stack costs no more. */
    static List<Frame> visibleFrames(@Nullable Frame top, Options options) {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = top; frame != null; frame = frame.caller) {
            if (options.limit() > 0 && frames.size() - options.skip() > options.limit()) {
                break;
            }
            if (!frame.function.isTrampoline() && !frame.isConstantExpression() && !frame.has(Frame.STACK_BOTTOM)) {
                frames.add(frame);
            }
            if (frame.generator != null) {
                frame.generator.listDelegatingFrames(frames);
            }
        }
        return frames;
    }

    private PhpArray entryAt(@Nullable Frame caller) {
        PhpArray entry = heap.newHashedArray(0);
        if (caller != null && !caller.function.isBuiltin()) {
            put(entry, "file", caller.file().retain());
            put(entry, "line", PhpInt.of(caller.line()));
        }
        return entry;
    }

    /**
     * The frame whose file and line an entry gets. The engine skips the frame of __invoke(), and the placeholder of a
     * generator in {@code yield from} (zend_generator_check_placeholder_frame).
     */
    static @Nullable Frame callSiteOf(Frame frame, @Nullable Frame caller) {
        boolean standsIn = caller != null
                && (ClosureInvocation.isBodyOf(caller.function)
                        || (frame.generator == null && caller.generator != null && caller.generator.isDelegating()));
        return standsIn ? caller.caller : caller;
    }

    private PhpArray call(Frame frame, @Nullable Frame caller) {
        PhpArray entry = entryAt(callSiteOf(frame, caller));
        put(entry, "function", frame.function.name().retain());
        PhpClass scope = frame.scope();
        if (scope != null) {
            put(entry, "class", scope.name().retain());
            if (frame.self != null && options.objects()) {
                put(entry, "object", frame.self.retain());
            }
            put(entry, "type", heap.intern(frame.self != null ? "->" : "::"));
        }
        if (options.arguments()) {
            put(entry, "args", arguments(frame));
        }
        return entry;
    }

    private PhpArray include(Frame frame, Frame caller, boolean innermost) {
        PhpArray entry = entryAt(caller);
        String keyword = keywordAt(caller);
        if (!keyword.equals("eval") && !innermost && options.arguments()) {
            PhpArray arguments = heap.newArray(0);
            arguments.append(frame.file().retain());
            put(entry, "args", arguments);
        }
        put(entry, "function", heap.intern(keyword));
        return entry;
    }

    /** Of the include or the eval that a frame is running. */
    static String keywordAt(Frame frame) {
        return !frame.function.isBuiltin() && frame.instruction().detail instanceof Detail.Include include
                ? include.kind().name().toLowerCase(Locale.ROOT)
                : "unknown";
    }

    static @Nullable Value argumentOf(Frame frame, int position) {
        return frame.builtinView == null ? frame.argument(position) : frame.builtinView.argumentInTrace(position);
    }

    static boolean isSensitive(Frame frame, int position) {
        Parameter parameter = frame.function.parameterFor(position);
        return parameter != null && parameter.attributes().has("SensitiveParameter");
    }

    private PhpArray arguments(Frame frame) {
        PhpArray arguments = frame.argumentCount == 0 ? PhpArray.EMPTY : heap.newPackedArray(frame.argumentCount);
        for (int position = 0; position < frame.argumentCount; position++) {
            Value argument = argumentOf(frame, position);
            arguments.append(argument == null ? Tag.NULL : shown(frame, position, argument));
        }
        if (frame.extraNamed != null) {
            arguments = heap.separate(arguments);
            for (PhpArray.Entry named : frame.extraNamed.entries()) {
                arguments.put(named.key(), shown(frame, frame.routine.parameterSlots, named.value()));
            }
        }
        return arguments;
    }

    /** An argument as the trace holds it, owned: a sensitive one is wrapped, so that printing the trace hides it. */
    private static Value shown(Frame frame, int position, Value argument) {
        if (!isSensitive(frame, position)) {
            return argument.deref().retain();
        }
        PhpObject wrapper = frame.vm.newObject("SensitiveParameterValue");
        wrapper.setAt(0, argument.deref().retain());
        return wrapper;
    }

    private void put(PhpArray entry, String key, Value owned) {
        entry.put(heap.intern(key), owned);
    }
}
