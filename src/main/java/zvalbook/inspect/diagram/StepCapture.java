package zvalbook.inspect.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.Garbage;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;
import zvalbook.vm.runtime.frames.Routine;

/**
 * Takes a {@link StepDiagram} after each step of one cell. Of the notebook's globals it shows those that the running code
 * names, and of the statics those that it has changed. A block that has had a box keeps it until it is freed.
 */
public final class StepCapture {
    private static final BoxChoice.Room ROOM = new BoxChoice.Room(24, 0, false);
    private static final int MAX_CALLS = 6;
    private static final int MAX_GLOBALS = 16;
    private static final int MAX_LOCALS = 10;

    private final Vm vm;
    private final BlockNumbers numbers;
    private final Set<String> globals = new LinkedHashSet<>();
    private final Set<String> changedStatics = new HashSet<>();
    /** The living blocks that were allocated since the last diagram. */
    private final Set<Block> born = Collections.newSetFromMap(new IdentityHashMap<>());

    private @Nullable Map<String, StaticState> staticsAtStart;
    private List<Block> shown = List.of();

    /**
     * A borrowed value, under the name of a variable or under other words.
     *
     * @param mayBeWritten false for a static that comes into view with the value that it had all along
     */
    private record Named(
            String name, boolean isVariable, @Nullable Value value, boolean counts, boolean mayBeWritten) {
        Named(String name, boolean isVariable, @Nullable Value value, boolean counts) {
            this(name, isVariable, value, counts, true);
        }
    }

    public StepCapture(Vm vm, BlockNumbers numbers) {
        this.vm = vm;
        this.numbers = numbers;
    }

    public void allocated(Block block) {
        born.add(block);
    }

    public void freed(Block block) {
        born.remove(block);
    }

    public StepDiagram take() {
        List<Frame> frames = userFrames();
        List<Frame> calls =
                frames.stream().filter(frame -> !frame.routine.isScript).toList();
        int omitted = Math.max(0, calls.size() - MAX_CALLS);
        noteGlobals(frames);
        HeapGraph heapGraph = new HeapGraph(vm, () -> {}, Short.MAX_VALUE);
        BoxChoice boxes = new BoxChoice(heapGraph, ROOM, block -> false);
        List<StaticState> changedInPlace = new ArrayList<>();
        List<Named> outermost = globalsAndStatics(heapGraph, changedInPlace);
        frames.stream().filter(frame -> frame.routine.isScript).forEach(script -> addTemporaries(script, outermost));
        List<Diagram.Root> roots = roots(outermost, MAX_GLOBALS, boxes);
        List<StepDiagram.Call> drawn = new ArrayList<>();
        IdentityHashMap<Routine, Integer> depths = new IdentityHashMap<>();
        for (int at = 0; at < calls.size(); at++) {
            Frame call = calls.get(at);
            int depth = depths.merge(call.routine, 1, Integer::sum);
            if (at >= omitted) {
                List<Named> locals = localsOf(call);
                List<Diagram.Root> fitted = roots(locals, MAX_LOCALS, boxes);
                drawn.add(new StepDiagram.Call(
                        call.function.readableName(), depth, fitted, locals.size() - fitted.size()));
            }
        }
        boxes.openQueued();
        // A destructor can run while blocks are half freed: those without a count, and any of the collector's garbage.
        boolean isSweeping = vm.heap().collector().isRunning() && vm.heap().disposalDepth() > 0;
        shown.stream()
                .filter(block -> !isSweeping && !Blocks.isFreed(block) && block.refcount() > 0)
                .forEach(block -> boxes.enqueue(boxes.add(block)));
        boxes.openQueued();
        SnapshotGraph graph = boxes.graph();
        List<Diagram.Box> all = boxes.finish(graph, numbers, null).stream()
                .map(box -> withWrites(box, changedInPlace, boxes))
                .toList();
        shown = all.stream().map(box -> boxes.blockOf(box.node())).toList();
        Diagram heap =
                new Diagram(roots, graph, all, outermost.size() - roots.size(), new Garbage(0, Amount.NONE), false);
        List<Integer> allocated =
                shown.stream().filter(born::contains).map(numbers::find).toList();
        born.clear();
        return new StepDiagram(heap, drawn, omitted, garbageOf(heap, drawn), allocated);
    }

    /** The outermost first. */
    private List<Frame> userFrames() {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = vm.stack().top; frame != null; frame = frame.caller) {
            if (!frame.function.isBuiltin() && !frame.isConstantExpression()) {
                frames.add(frame);
            }
        }
        Collections.reverse(frames);
        return frames;
    }

    /** Those of code in the global scope, and those that the running function has bound with {@code global}. */
    private void noteGlobals(List<Frame> frames) {
        for (Frame frame : frames) {
            boolean isGlobal = frame.routine.isScript && frame.symbolTable == vm.globals();
            for (int slot = 0; slot < frame.routine.variableCount; slot++) {
                String name = frame.routine.variableName(slot).toString();
                if (isGlobal || (frame.rawAt(slot) instanceof Ref bound && bound == valueIn(vm.globals(), name))) {
                    globals.add(name);
                }
            }
        }
    }

    /** No earlier diagram shows the blocks of a static that has just come into view, so its old state marks them. */
    private static Diagram.Box withWrites(Diagram.Box box, List<StaticState> before, BoxChoice boxes) {
        Block block = boxes.blockOf(box.node());
        List<Diagram.Slot> slots = box.slots().stream()
                .map(slot -> new Diagram.Slot(
                        slot.entry(),
                        slot.zval(),
                        slot.entry() != null && before.stream().anyMatch(old -> old.lacks(block, slot.entry(), boxes))))
                .toList();
        return new Diagram.Box(
                box.node(), box.number(), slots, box.weakTargets(), box.garbage(), box.otherHolders(), box.changes());
    }

    /** Adds to {@code changedInPlace} the old state of each static that comes into view without being assigned. */
    private List<Named> globalsAndStatics(HeapGraph heapGraph, List<StaticState> changedInPlace) {
        List<Named> named = new ArrayList<>();
        globals.forEach(name -> named.add(new Named(name, true, valueIn(vm.globals(), name), true)));
        Map<String, StaticState> statics = new HashMap<>();
        for (Vm.Static entry : vm.statics()) {
            if (entry.kind() != Vm.Static.Kind.CONSTANT && !statics.containsKey(entry.label())) {
                StaticState now = new StaticState(entry.value(), new BoxChoice(heapGraph, ROOM, block -> false));
                statics.put(entry.label(), now);
                // Statics come into being when they are first used.
                StaticState was = staticsAtStart == null ? now : staticsAtStart.get(entry.label());
                boolean appears = (was == null || !now.looksLike(was)) && changedStatics.add(entry.label());
                boolean isAsItWas = appears && was != null && now.hasValueOf(was);
                if (isAsItWas) {
                    changedInPlace.add(was);
                }
                if (changedStatics.contains(entry.label())) {
                    named.add(new Named(entry.label(), false, entry.value(), true, !isAsItWas));
                }
            }
        }
        staticsAtStart = staticsAtStart == null ? statics : staticsAtStart;
        return named;
    }

    private static List<Named> localsOf(Frame frame) {
        List<Named> locals = new ArrayList<>();
        if (frame.self != null) {
            locals.add(new Named("this", true, frame.self, frame.has(Frame.OWNS_THIS)));
        }
        for (int slot = 0; slot < frame.routine.variableCount; slot++) {
            String name = frame.routine.variableName(slot).toString();
            Value value = frame.symbolTable == null ? frame.valueAt(slot) : valueIn(frame.symbolTable, name);
            locals.add(new Named(name, true, value, true));
        }
        if (frame.closure != null) {
            locals.add(new Named("closure", false, frame.closure, true));
        }
        addTemporaries(frame, locals);
        return locals;
    }

    /** Without these, a result would vanish between its return and its assignment. */
    private static void addTemporaries(Frame frame, List<Named> named) {
        for (int slot = frame.routine.variableCount; slot < frame.routine.firstLiteral; slot++) {
            if (frame.rawAt(slot) instanceof Block block && block.isCounted()) {
                named.add(new Named("temp", false, block, true));
            }
        }
        for (Frame call = frame.pendingCall; call != null; call = call.caller) {
            call.listEdges((kind, name, index, target) -> {
                if (target.isCounted()) {
                    named.add(new Named("next call", false, target, true));
                }
            });
        }
    }

    private static List<Diagram.Root> roots(List<Named> named, int room, BoxChoice boxes) {
        List<Diagram.Root> roots = new ArrayList<>();
        for (Named each : named.subList(0, Math.min(room, named.size()))) {
            Zval zval = boxes.add(each.value);
            NamedZval symbol = new NamedZval(NamedZval.Kind.VARIABLE, each.name, zval);
            roots.add(new Diagram.Root(symbol, !each.isVariable, each.mayBeWritten, each.counts));
            if (each.counts) {
                boxes.countHolder(zval);
            }
            boxes.enqueue(zval);
        }
        return roots;
    }

    /** The boxes that neither a root nor a holder outside the picture leads to. */
    private static List<Integer> garbageOf(Diagram heap, List<StepDiagram.Call> calls) {
        Map<Integer, Diagram.Box> unreached = new HashMap<>();
        heap.boxes().forEach(box -> unreached.put(box.node(), box));
        Deque<Integer> alive = new ArrayDeque<>();
        Stream.concat(heap.roots().stream(), calls.stream().flatMap(call -> call.roots().stream()))
                .forEach(root -> alive.add(root.symbol().zval().node()));
        for (Diagram.Box box : heap.boxes()) {
            if (box.otherHolders() > 0) {
                alive.add(box.node());
            }
        }
        while (!alive.isEmpty()) {
            Diagram.Box box = unreached.remove(alive.remove());
            if (box != null) {
                box.slots().forEach(slot -> alive.add(slot.zval().node()));
            }
        }
        return unreached.values().stream().map(Diagram.Box::number).sorted().toList();
    }

    private static @Nullable Value valueIn(PhpArray table, String name) {
        int position = table.find(PhpString.permanent(name));
        return position == PhpArray.NONE ? null : table.resolvedAt(position);
    }
}
