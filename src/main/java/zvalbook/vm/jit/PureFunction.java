package zvalbook.vm.jit;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.compiler.code.Opcode;
import zvalbook.heap.CycleCollector;
import zvalbook.heap.Ref;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.CallStack;
import zvalbook.vm.runtime.frames.Routine;

/** The {@link PureCode} of one function, which is compiled again or given up as it fails. */
public final class PureFunction {
    /** Each failure wastes the work done so far, which in a loop or a recursion may be much. */
    private static final int MAX_COSTLY_FAILURES = 8;

    private static final int MAX_CHEAP_FAILURES = 100_000;
    private static final int MAX_COMPILATIONS = 8;

    public PureCode code = PureCode.NONE;

    /** The function that is being called, for code that closures or the users of a trait share. */
    public PhpFunction called;

    public final ZvalRow laterArguments;
    public long resultBits;

    private final Vm vm;
    private final CallStack stack;
    private final Pending pending;
    private final CycleCollector collector;
    private final Routine routine;
    private final RoutineCode home;
    private int compiledAt = -1;
    private int compilations;
    private int failures;
    private boolean compiling;
    private boolean repeats;

    private PureFunction(Vm vm, PhpFunction function) {
        this.vm = vm;
        stack = vm.stack();
        pending = vm.pending();
        collector = vm.heap().collector();
        called = function;
        routine = function.routine().current();
        home = RoutineCode.of(routine);
        laterArguments = new ZvalRow(Math.max(0, routine.parameterSlots - PureCode.DIRECT_ARGUMENTS));
    }

    /** The pure form of a function, if it can have one. {@code caller} is the one that is being compiled, if any is. */
    static @Nullable PureFunction of(Vm vm, PhpFunction function, @Nullable PureFunction caller) {
        Routine routine = function.routine().current();
        if (function.isBuiltin() || routine.takesReferences || routine.isScript) {
            return null;
        }
        RoutineCode home = RoutineCode.of(routine);
        home.pure = home.pure == null ? new PureFunction(vm, function) : home.pure;
        PureFunction pure = home.pure;
        if (pure.code == PureCode.NONE) {
            pure.compile();
        }
        if (pure.code == PureCode.NONE && pure != caller) {
            return null;
        }
        if (caller != null && (pure == caller || pure.repeats)) {
            caller.noteRepetition();
        }
        return pure;
    }

    /** It has a loop or a recursion, or calls a function that has. */
    void noteRepetition() {
        repeats = true;
    }

    /** All the types that it has returned. */
    int resultTypes() {
        int types = 0;
        for (Instruction op : routine.instructions) {
            types |= op.opcode == Opcode.RETURN ? home.feedback.operandTypes(op, 0) : 0;
        }
        return types;
    }

    /** The owned result of a call from Java, or null if that has to be made with a frame. */
    @Nullable
    Value call(Callback callback, @Nullable Value first, long firstBits, @Nullable Value second, long secondBits) {
        int slots = routine.parameterSlots;
        if (code == PureCode.NONE
                || first instanceof Ref
                || second instanceof Ref
                || pending.needsAttention()
                || !stack.canNest()
                || callback.function().isWatched()) {
            return null;
        }
        if (called != callback.function()) {
            called = callback.function();
        }
        if (slots > PureCode.DIRECT_ARGUMENTS) {
            Arrays.fill(laterArguments.values, null);
        }
        int count = second != null ? 2 : first != null ? 1 : 0;
        Value raw = code.compute(
                stack.room() - routine.frameBytes(count),
                callback.self() != null ? callback.self() : callback.calledClass(),
                first,
                firstBits,
                second,
                secondBits);
        // After its variables, a frame would let go of any extra arguments and then of its closure.
        if (!succeeded(raw)
                || (slots < 1 && !collector.suspectQuietly(first))
                || (slots < 2 && !collector.suspectQuietly(second))
                || !collector.suspectQuietly(callback.closure())) {
            return null;
        }
        raw.countUp();
        return Tag.box(raw, resultBits);
    }

    public boolean succeeded(@Nullable Value result) {
        if (result == null) {
            noteFailure();
        }
        return result != null;
    }

    private void noteFailure() {
        if (++failures >= (repeats ? MAX_COSTLY_FAILURES : MAX_CHEAP_FAILURES)) {
            code = PureCode.NONE;
            compilations = MAX_COMPILATIONS;
        } else {
            compile();
        }
    }

    /** If it has come to a step that needs a frame, the old code stays: that fails only where the step is reached. */
    private void compile() {
        if (compiling || compiledAt == home.feedback.version() || compilations == MAX_COMPILATIONS) {
            return;
        }
        compiling = true;
        compiledAt = home.feedback.version();
        compilations++;
        PureCode compiled = home.tier.attempt(() -> RegionCompiler.compilePure(vm, called, this));
        code = compiled == null ? code : compiled;
        compiling = false;
    }
}
