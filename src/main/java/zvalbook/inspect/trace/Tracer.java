package zvalbook.inspect.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Instruction;
import zvalbook.heap.Block;
import zvalbook.inspect.changes.Stack;
import zvalbook.inspect.changes.StackCapture;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/**
 * Cuts the running code into steps: one ends at a new line, a backward jump, a call or a return. Code that keeps being
 * reached in the same way goes into a fold, which lasts until something new is reached.
 */
public final class Tracer extends Probe {
    private static final int UNFOLDED_VISITS = 2;
    private static final int MAX_STEPS = 120;
    private static final int MAX_COUNT_CHANGES = 8;

    private final BlockNumbers numbers;
    private final List<Trace.Step> steps = new ArrayList<>();
    private final Conversions conversions = new Conversions(this::note);
    /** By the instruction at which a step starts, and then by the one that called its function. */
    private final IdentityHashMap<Instruction, IdentityHashMap<Instruction, int[]>> visits = new IdentityHashMap<>();

    private final Deque<Frame> calls = new ArrayDeque<>();
    /** The counts, at the start of the step, of the blocks that the reader has met, by their numbers. */
    private final Map<Integer, Counted> counts = new TreeMap<>();

    /** The blocks whose allocation was listed. A literal is one, and no variable may lead to it yet. */
    private final List<Block> born = new ArrayList<>();

    private StepLog log;
    private @Nullable Frame frame;
    private @Nullable Instruction last;
    private String file = "";
    private int firstLine;
    private int lastLine;
    private int depth;
    private boolean repeated;
    private long foldedSteps;
    private int runs;
    private long collected;

    private record Counted(Block block, int refcount) {}

    public Tracer(Vm vm, BlockNumbers numbers) {
        super(vm);
        this.numbers = numbers;
        captureStack();
        open(false);
    }

    public Trace result() {
        closeStep();
        return new Trace(steps, meter.allocatedBytes(), meter.freedBytes());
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
            log.add(new Event.Left(running.function.fullName(), op.opcode));
        }
    }

    private void nextStep(Frame running, Instruction op) {
        if (last != null && leaves(last) && calls.peek() == frame) {
            calls.pop();
        }
        Frame caller = userFrameFrom(running.caller);
        // An exception leaves frames without a return.
        while (!calls.isEmpty() && calls.peek() != running && calls.peek() != caller) {
            calls.pop();
        }
        boolean enters = calls.peek() != running;
        boolean repeats = visit(op, caller == null ? op : caller.instruction()) > UNFOLDED_VISITS;
        // A single repeated step is shorter than the fold that would hide it.
        boolean folds = (steps.size() >= MAX_STEPS && !endsCell(running, op)) || (repeats && repeated);
        repeated = repeats;
        if (enters) {
            calls.push(running);
        }
        if (enters && !running.routine.isScript && (!log.isFolded() || folds)) {
            log.entered(running);
        }
        boolean announced = !log.isFolded() || folds;
        if (folds && log.isFolded()) {
            foldedSteps++;
            if (running.file().toString().equals(file)) {
                firstLine = Math.min(firstLine, op.line);
                lastLine = Math.max(lastLine, op.line);
            }
            return;
        }
        closeStep();
        open(folds);
        file = running.file().toString();
        firstLine = endsCell(running, op) ? Trace.Line.END : op.line;
        lastLine = op.line;
        depth = calls.size() - 1;
        if (enters && !announced && !running.routine.isScript) {
            log.entered(running);
        }
    }

    private int visit(Instruction op, Instruction call) {
        return ++visits.computeIfAbsent(op, first -> new IdentityHashMap<>())
                .computeIfAbsent(call, first -> new int[1])[0];
    }

    private void open(boolean folded) {
        log = new StepLog(vm.heap(), numbers, folded, vm.stack().bytes());
        foldedSteps = 1;
        runs = vm.heap().collector().runs();
        collected = vm.heap().collector().collected();
    }

    private void closeStep() {
        List<Event> atTheEnd = new ArrayList<>();
        if (vm.heap().collector().runs() != runs) {
            atTheEnd.add(new Event.Collected(vm.heap().collector().collected() - collected));
        }
        List<Counted> recounted = counts.values().stream()
                .filter(old -> !Blocks.isFreed(old.block) && old.block.refcount() != old.refcount)
                .toList();
        recounted.stream()
                .limit(MAX_COUNT_CHANGES)
                .forEach(old ->
                        atTheEnd.add(new Event.Counted(log.subject(old.block), old.refcount, old.block.refcount())));
        List<Event> events = log.finish(atTheEnd, vm.stack().bytes());
        born.addAll(log.born());
        Trace.Tally rest = log.rest(Math.max(0, recounted.size() - MAX_COUNT_CHANGES));
        Stack after = captureStack();
        steps.add(
                log.isFolded()
                        ? new Trace.Fold(
                                file, firstLine, lastLine, foldedSteps, depth, log.change(), events, rest, after)
                        : new Trace.Line(file, firstLine, depth, log.change(), events, rest, after));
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
        log.add(event);
    }

    @Override
    public void allocated(Block block) {
        log.allocated(block);
    }

    @Override
    public void freed(Block block) {
        log.freed(block);
    }

    @Override
    public void resized(Block block, long bytesBefore, long bytesNow) {
        log.resized(block, bytesBefore, bytesNow);
    }

    @Override
    public void separated(Block original, Block copy) {
        Frame top = vm.stack().top;
        boolean inBuiltin = top != null && top.function.isBuiltin();
        Event.Cause cause = new Event.Cause(
                (inBuiltin || top == null) ? null : top.instruction().opcode,
                inBuiltin ? top.function.fullName() : null);
        log.separated(original, copy, copiedBytes(original, copy), cause);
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
