package zvalbook.inspect.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Block;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.changes.StackCapture;
import zvalbook.inspect.diagram.StepCapture;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/**
 * Cuts the running code into steps: one ends at a new line, a backward jump, a call or a return. Code that keeps being
 * reached in the same way goes into a fold, which lasts until something new is reached or a step separates a block.
 */
public final class Tracer extends Probe {
    /** With the one for the end of the cell, their diagrams are as many as a long has bits. */
    public static final int MAX_DRAWN_STEPS = Long.SIZE - 1;

    private static final int UNFOLDED_VISITS = 2;
    private static final int MAX_STEPS = 120;
    private static final int MAX_COUNT_CHANGES = 8;

    /** Of the separations at one site, so many break a fold. The rest are counted under their line. */
    private static final int MAX_COPIES_AT_SITE = 25;

    private static final int MAX_STEPS_WITH_REPEATED_COPIES = 500;

    /** A loop around eval() makes new sites without end. */
    private static final int MAX_STEPS_WITH_COPIES = 2000;

    private final BlockNumbers numbers;
    private final @Nullable StepCapture diagrams;
    private final List<Trace.Step> steps = new ArrayList<>();
    private final Conversions conversions = new Conversions(this::note);
    /** By the instruction at which a step starts, and then by the one that called its function. */
    private final IdentityHashMap<Instruction, IdentityHashMap<Instruction, int[]>> visits = new IdentityHashMap<>();

    private final Map<Site, Integer> copies = new HashMap<>();
    private final OpenCalls calls = new OpenCalls();
    /** The counts, at the start of the step, of the blocks that the reader has met, by their numbers. */
    private final Map<Integer, Counted> counts = new TreeMap<>();

    /** The blocks whose allocation was listed. A literal is one, and no variable may lead to it yet. */
    private final List<Block> born = new ArrayList<>();

    private Stretch step;
    /** The steps before the running one that have no row yet. */
    private @Nullable Stretch fold;

    private @Nullable Frame frame;
    private @Nullable Instruction last;
    /** The instruction that called the running function. */
    private @Nullable Instruction call;

    private boolean repeated;

    private record Counted(Block block, int refcount) {}

    private record Stretch(Trace.Span span, StepLog log) {}

    /**
     * An instruction, as reached from one call. A write to a literal's empty array or interned string must not use up
     * the rows of a real copy.
     */
    private record Site(
            @Nullable Instruction instruction, @Nullable Instruction call, boolean counted) {}

    /** With {@code drawn}, nothing is folded while there is room, and each step has a diagram. */
    public Tracer(Vm vm, BlockNumbers numbers, boolean drawn) {
        super(vm);
        this.numbers = numbers;
        diagrams = drawn ? new StepCapture(vm, numbers) : null;
        captureStack();
        Trace.Span start = new Trace.Span(new Trace.Place("", Trace.Place.START), 0, 0, 0, null);
        step = new Stretch(start, new StepLog(vm.heap(), numbers, false, StepLog.Gauges.of(vm)));
    }

    public Trace result() {
        endStep(false, true);
        return new Trace(steps, calls.recursive(), meter.allocatedBytes(), meter.freedBytes());
    }

    @Override
    public void before(Frame running, Instruction op) {
        if (running.isConstantExpression()) {
            return;
        }
        conversions.after(running);
        if (running != frame
                || op.line != last.line
                || op.index <= last.index
                || leaves(last)
                || endsCell(running, op)) {
            nextStep(running, op);
        }
        frame = running;
        last = op;
        conversions.before(running, op);
        if (leaves(op) && !running.routine.isScript) {
            note(new Event.Left(calls.innermost(), op.opcode));
        }
    }

    private void nextStep(Frame running, Instruction op) {
        if (last != null && leaves(last)) {
            calls.left(frame);
        }
        Frame caller = userFrameFrom(running.caller);
        boolean enters = calls.reach(running, caller) && !running.routine.isScript;
        call = caller == null ? null : caller.instruction();
        boolean repeats = visit(op, call == null ? op : call) > UNFOLDED_VISITS;
        boolean isFull = steps.size() >= (diagrams == null ? MAX_STEPS : MAX_DRAWN_STEPS - 1);
        // A single repeated step is shorter than the fold that would hide it.
        boolean folds = !endsCell(running, op) && (isFull || (diagrams == null && repeats && repeated));
        repeated = repeats;
        boolean callerTells = !step.log.isFolded() || folds;
        if (enters && callerTells) {
            step.log.entered(running, calls.innermost());
        }
        endStep(folds, false);
        Trace.Place place =
                new Trace.Place(running.file().toString(), endsCell(running, op) ? Trace.Place.END : op.line);
        step = new Stretch(
                new Trace.Span(place, op.line, 0, calls.nesting(), calls.innermost()),
                fold == null ? new StepLog(vm.heap(), numbers, folds, StepLog.Gauges.of(vm)) : fold.log.sequel());
        if (enters && !callerTells) {
            step.log.entered(running, calls.innermost());
        }
    }

    private int visit(Instruction op, Instruction from) {
        return ++visits.computeIfAbsent(op, first -> new IdentityHashMap<>())
                .computeIfAbsent(from, first -> new int[1])[0];
    }

    private void endStep(boolean nextFolds, boolean isLast) {
        step.log.end(StepLog.Gauges.of(vm));
        if (!step.log.isFolded()) {
            if (fold != null) {
                steps.add(new Trace.Step(
                        fold.span, fold.log.change(), fold.log.finish(List.of()), fold.log.rest(0), null));
                fold = null;
                // The counts are from before the fold, and nobody knows which of the two changed them.
                counts.clear();
            }
            addRow(step, isLast);
            return;
        }
        if (fold != null) {
            fold.log.absorb(step.log);
        }
        Stretch whole = fold == null ? step : fold;
        fold = new Stretch(whole.span.extendedTo(step.span.place()), whole.log);
        if (!nextFolds) {
            addRow(fold, isLast);
            fold = null;
        }
    }

    private void addRow(Stretch stretch, boolean isLast) {
        StepLog log = stretch.log;
        List<Counted> recounted = counts.values().stream()
                .filter(old -> !Blocks.isFreed(old.block) && old.block.refcount() != old.refcount)
                .toList();
        List<Event> events = log.finish(recounted.stream()
                .limit(MAX_COUNT_CHANGES)
                .<Event>map(old -> new Event.Counted(log.subject(old.block), old.refcount, old.block.refcount()))
                .toList());
        born.addAll(log.born());
        Trace.Tally rest = log.rest(Math.max(0, recounted.size() - MAX_COUNT_CHANGES));
        boolean isDrawn = diagrams != null && (isLast || steps.size() < MAX_DRAWN_STEPS);
        Stack stack = captureStack();
        Trace.State after =
                new Trace.State(stack, calls.innermost(stack.sections().size() - 1), isDrawn ? diagrams.take() : null);
        steps.add(new Trace.Step(stretch.span, log.change(), events, rest, after));
    }

    private Stack captureStack() {
        StackCapture capture = new StackCapture(vm, numbers, StackCapture.Bounds.STEP);
        Stack stack = capture.take();
        List<Block> watched = new ArrayList<>(capture.blocks());
        watched.addAll(born);
        counts.clear();
        for (Block block : watched) {
            if (block.isCounted() && !Blocks.isFreed(block)) {
                counts.put(numbers.find(block), new Counted(block, block.refcount()));
            }
        }
        return stack;
    }

    private void note(Event event) {
        step.log.add(event);
    }

    @Override
    public void allocated(Block block) {
        step.log.allocated(block);
        if (diagrams != null) {
            diagrams.allocated(block);
        }
    }

    @Override
    public void freed(Block block) {
        step.log.freed(block);
        if (diagrams != null) {
            diagrams.freed(block);
        }
    }

    @Override
    public void resized(Block block, long bytesBefore, long bytesNow) {
        step.log.resized(block, bytesBefore, bytesNow);
    }

    @Override
    public void separated(Block original, Block copy) {
        Site site = new Site(last, call, original.isCounted());
        int atSite = copies.merge(site, 1, (some, one) -> Math.min(some, MAX_COPIES_AT_SITE) + one);
        boolean earnsRow = atSite == 1
                ? steps.size() < MAX_STEPS_WITH_COPIES
                : site.counted && atSite <= MAX_COPIES_AT_SITE && steps.size() < MAX_STEPS_WITH_REPEATED_COPIES;
        if (!step.log.canList(copy) || (step.log.isFolded() && !earnsRow)) {
            step.log.count(new Trace.Copies(step.span.place(), 1, copiedBytes(original, copy)));
            return;
        }
        Frame top = vm.stack().top;
        boolean inBuiltin = top != null && top.function.isBuiltin();
        Event.Cause cause = new Event.Cause(
                (inBuiltin || top == null) ? null : top.instruction().opcode,
                inBuiltin ? top.function.fullName() : null);
        step.log.separated(original, copy, copiedBytes(original, copy), cause);
    }

    private static boolean endsCell(Frame running, Instruction op) {
        return running.routine.isScript && running.caller == null && op.next == null;
    }

    private static boolean leaves(Instruction op) {
        return switch (op.opcode) {
            case RETURN, RETURN_BY_REF, GENERATOR_CREATE, GENERATOR_RETURN, YIELD, YIELD_FROM -> true;
            default -> false;
        };
    }

    private static @Nullable Frame userFrameFrom(@Nullable Frame start) {
        Frame found = start;
        while (found != null && (found.function.isBuiltin() || found.isConstantExpression())) {
            found = found.caller;
        }
        return found;
    }
}
