package zvalbook.notebook.debug;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.notebook.debug.StopCause.Kind;
import zvalbook.view.kit.Bytes;
import zvalbook.vm.errors.Observer;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.objects.GracefulExit;
import zvalbook.vm.runtime.objects.ThrowableObject;

/** Decides where one run of a cell stops. It is called on whichever thread runs PHP code, which a fiber changes. */
final class Stepper implements Observer {
    private static final int MESSAGE_SLOT = 0;
    private static final int MAX_MESSAGE = 300;

    private final Sources sources;
    private final Breakpoints breakpoints;
    private final Supplier<Set<ExceptionFilter>> filters;
    private final Stopper stopper;
    private volatile boolean pauseWanted;

    private StepKind step = StepKind.CONTINUE;
    /** The frame in which the step began, and those that stood below it. */
    private @Nullable Frame start;

    private final Set<Frame> callers = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean returned;
    private @Nullable PhpObject reportedException;

    /** The statement that each frame began last. */
    private final Map<Frame, Instruction> positions = new WeakHashMap<>();

    /** Empty for code that has no source. */
    private final Map<PhpString, Optional<Map<Integer, List<ReadOnlyExpression>>>> byFile = new HashMap<>();

    private @Nullable Object breakpointsVersion;

    /** Holds the cell until it is told how to go on. */
    interface Stopper {
        StepKind stop(Frame frame, int line, StopCause cause);
    }

    Stepper(Sources sources, Breakpoints breakpoints, Supplier<Set<ExceptionFilter>> filters, Stopper stopper) {
        this.sources = sources;
        this.breakpoints = breakpoints;
        this.filters = filters;
        this.stopper = stopper;
    }

    /** Any thread may ask. */
    void pause() {
        pauseWanted = true;
    }

    @Override
    public void before(Frame frame, Instruction op) {
        if (op.statementLine != 0) {
            StopCause cause = causeAtStatement(frame, op);
            if (cause != null) {
                // The interpreter is about to do the same, and an interrupt at the stop should name this line.
                frame.pc = op.index;
                stop(frame, op.statementLine, cause);
            }
        } else if (step != StepKind.CONTINUE && !returned && callers.contains(frame)) {
            returned = true;
            if (goesOnWithStatement(frame, op) && breakpointsIn(frame).isPresent()) {
                stop(frame, frame.line(), new StopCause(Kind.STEP, ""));
            }
        }
    }

    private @Nullable StopCause causeAtStatement(Frame frame, Instruction op) {
        // A line counts once, however many statements it has, until a loop or another call comes back to it.
        Instruction last = positions.put(frame, op);
        boolean newLine = last == null || last.statementLine != op.statementLine || op.index <= last.index;
        if (pauseWanted) {
            return new StopCause(Kind.PAUSE, "");
        }
        Map<Integer, List<ReadOnlyExpression>> lines = breakpointsIn(frame).orElse(null);
        if (lines == null) {
            return null;
        }
        StopCause hit = newLine ? hit(frame, lines.getOrDefault(op.statementLine, List.of())) : null;
        return hit == null && endsStep(frame, newLine) ? new StopCause(Kind.STEP, "") : hit;
    }

    private boolean endsStep(Frame frame, boolean newLine) {
        return switch (step) {
            case CONTINUE -> false;
            case IN -> newLine || callers.contains(frame);
            case OVER -> (newLine && frame == start) || callers.contains(frame);
            case OUT -> callers.contains(frame);
        };
    }

    /** A condition that has no answer stops the cell too, since running past it would pass for "false". */
    private static @Nullable StopCause hit(Frame frame, List<ReadOnlyExpression> conditions) {
        for (ReadOnlyExpression condition : conditions) {
            try {
                if (condition.isTrueIn(frame)) {
                    return new StopCause(Kind.BREAKPOINT, "");
                }
            } catch (DebugRefusal refusal) {
                return new StopCause(
                        Kind.BREAKPOINT,
                        "The condition " + condition.text() + " has no answer. " + refusal.getMessage());
            }
        }
        return null;
    }

    /** Whether a call has come back to a statement that has more to do than tidy up. */
    private static boolean goesOnWithStatement(Frame frame, Instruction op) {
        return switch (op.opcode) {
            case JMP, FREE, FE_FREE, CATCH, FAST_CALL, FAST_RET -> false;
            default -> op.index == frame.pc + 1 && op.next != null;
        };
    }

    /** An exception is announced again each time that it leaves a callback, a finally block or a catch that does not fit. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public void thrown(Frame frame) {
        Frame user = frame.stack.userFrame();
        if (user == null
                || !(frame.vm.pending().exception() instanceof ThrowableObject exception)
                || exception instanceof GracefulExit) {
            return;
        }
        boolean isNew = exception != reportedException || user.instruction().opcode == Opcode.THROW;
        if (isNew && filters.get().stream().anyMatch(filter -> filter.matches(frame, exception))) {
            reportedException = exception;
            stop(user, user.line(), new StopCause(Kind.EXCEPTION, headline(exception)));
        }
    }

    private static String headline(PhpObject exception) {
        String name = Bytes.readable(PhpClass.of(exception).displayName());
        return exception.rawAt(MESSAGE_SLOT) instanceof PhpString message && !message.isEmpty()
                ? name + ": " + Bytes.shortened(Bytes.decode(message.toString()), MAX_MESSAGE)
                : name;
    }

    private void stop(Frame frame, int line, StopCause cause) {
        pauseWanted = false;
        step = stopper.stop(frame, line, cause);
        start = frame;
        returned = false;
        callers.clear();
        for (Frame caller = frame.caller; caller != null && step != StepKind.CONTINUE; caller = caller.caller) {
            callers.add(caller);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private Optional<Map<Integer, List<ReadOnlyExpression>>> breakpointsIn(Frame frame) {
        Object version = breakpoints.version();
        if (version != breakpointsVersion) {
            breakpointsVersion = version;
            byFile.clear();
        }
        return byFile.computeIfAbsent(frame.file(), file -> Optional.ofNullable(sources.named(file.toString()))
                .map(breakpoints::in));
    }
}
