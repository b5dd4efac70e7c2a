package zvalbook.inspect.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.PhpObject;
import zvalbook.inspect.changes.Checkpoint;
import zvalbook.inspect.changes.Report;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.Garbage;
import zvalbook.inspect.whatif.GarbageSearch;
import zvalbook.vm.Vm;

/** Chooses, breadth first, the blocks that a {@link Diagram} has room for, and copies them. */
public final class DiagramCapture {
    private static final int MAX_ROOTS = 30;
    private static final int MAX_LIVING = 40;
    private static final int MAX_GARBAGE = 12;
    private static final int MAX_POSSIBLE_ROOTS = 100_000;

    /** Each level is a column, and a page has room for only so many. */
    private static final int MAX_DEPTH = 6;

    private final Vm vm;
    private final Checkpoint checkpoint;
    private final BlockNumbers numbers;
    private final DiagramChanges changes;
    private final Capture capture;
    private final HeapGraph heapGraph;
    private final GarbageSearch garbage;
    private final List<Diagram.Root> roots = new ArrayList<>();
    private final Map<Integer, BlockCopy> opened = new LinkedHashMap<>();
    private final Map<Integer, List<Zval>> weakTargets = new HashMap<>();
    private final Map<Integer, Integer> drawnHolders = new HashMap<>();
    private final Deque<Found> queue = new ArrayDeque<>();
    private int garbageBoxes;

    private record Found(int node, int depth) {}

    public DiagramCapture(Vm vm, Checkpoint checkpoint, BlockNumbers numbers, DiagramChanges changes) {
        this.vm = vm;
        this.checkpoint = checkpoint;
        this.numbers = numbers;
        this.changes = changes;
        capture = new Capture(vm.heap(), Limits.DIAGRAM, null);
        heapGraph = new HeapGraph(vm);
        garbage = GarbageSearch.forTable(vm, checkpoint.alive());
        vm.pollInterrupt();
    }

    public Diagram ofAll(Report report) {
        Set<Report.Row> chosen = report.rows().stream()
                .sorted(Comparator.comparing(row -> !row.isChanged()))
                .limit(MAX_ROOTS)
                .collect(Collectors.toSet());
        for (Report.Row row : report.rows()) {
            if (chosen.contains(row)) {
                Checkpoint.Tracked tracked = checkpoint.find(row.symbol());
                Zval zval = capture.add(tracked == null ? null : tracked.value());
                NamedZval symbol =
                        new NamedZval(row.symbol().kind(), row.symbol().name(), zval);
                roots.add(new Diagram.Root(symbol, false, DiagramChanges.rewritesZval(row)));
                countHolder(zval);
                enqueue(zval, 1);
            }
        }
        openQueued();
        for (Container root : vm.heap().collector().roots(MAX_POSSIBLE_ROOTS)) {
            if (garbageBoxes < MAX_GARBAGE && garbage.isGarbage(root)) {
                enqueue(capture.add(root), 1);
                openQueued();
            }
        }
        int omitted = report.rows().size() - roots.size() + report.omitted().total();
        return finish(omitted, garbage.result());
    }

    public Diagram ofPaths(Report report, List<String> paths) {
        List<String> chosen = paths.subList(0, Math.min(paths.size(), MAX_ROOTS));
        for (String path : chosen) {
            Zval zval = capture.add(ValuePath.resolve(vm, path));
            boolean changed = report.rows().stream()
                    .filter(row -> row.symbol().isVariable()
                            && path.equals("$" + row.symbol().name()))
                    .anyMatch(DiagramChanges::rewritesZval);
            roots.add(new Diagram.Root(new NamedZval(NamedZval.Kind.VARIABLE, path, zval), true, changed));
            enqueue(zval, 1);
        }
        openQueued();
        for (Diagram.Root root : roots) {
            if (!isDrawnInItsContainer(root.symbol())) {
                countHolder(root.symbol().zval());
            }
        }
        return finish(paths.size() - chosen.size(), new Garbage(0, Amount.NONE));
    }

    private boolean isDrawnInItsContainer(NamedZval path) {
        List<ValuePath.Stop> stops = ValuePath.stops(vm, path.name());
        BlockCopy node = stops.size() == 1
                ? null
                : opened.get(
                        capture.add(stops.get(stops.size() - 2).value().deref()).node());
        return node != null && node.entries().stream().map(Entry::zval).anyMatch(path.zval()::equals);
    }

    private void openQueued() {
        while (!queue.isEmpty()) {
            Found next = queue.remove();
            boolean isGarbage = garbage.isGarbage(capture.blockOf(next.node()));
            boolean hasRoom = isGarbage ? garbageBoxes < MAX_GARBAGE : opened.size() - garbageBoxes < MAX_LIVING;
            if (hasRoom && next.depth() <= MAX_DEPTH && !opened.containsKey(next.node())) {
                garbageBoxes += isGarbage ? 1 : 0;
                open(next, isGarbage);
            }
        }
    }

    private void open(Found found, boolean isGarbage) {
        BlockCopy node = capture.open(found.node());
        opened.put(found.node(), node);
        List<Zval> weak = weakTargetsOf(capture.blockOf(found.node()));
        weakTargets.put(found.node(), weak);
        List<Zval> held = node instanceof BlockCopy.OfReference reference
                ? List.of(reference.target())
                : node.entries().stream().map(Entry::zval).toList();
        held.forEach(this::countHolder);
        for (Zval zval : Stream.concat(held.stream(), weak.stream()).toList()) {
            Block target = zval.hasNode() ? capture.blockOf(zval.node()) : null;
            // A box for each interned element would crowd out the blocks that have a count to explain.
            boolean deservesBox = target != null && (target.isCounted() || node instanceof BlockCopy.OfReference);
            if (deservesBox && (!isGarbage || garbage.isGarbage(target))) {
                enqueue(zval, found.depth() + 1);
            }
        }
    }

    private List<Zval> weakTargetsOf(Block block) {
        if (!(block instanceof PhpObject)) {
            return List.of();
        }
        return heapGraph
                .edges(heapGraph.nodeOf(block))
                .filter(edge -> heapGraph.hold(edge) == Hold.WEAK_POINTER)
                .limit(Limits.DIAGRAM.entries())
                .mapToObj(edge -> capture.add(heapGraph.block(heapGraph.target(edge))))
                .toList();
    }

    private void enqueue(Zval zval, int depth) {
        if (zval.hasNode()) {
            queue.add(new Found(zval.node(), depth));
        }
    }

    private void countHolder(Zval zval) {
        drawnHolders.merge(zval.node(), 1, Integer::sum);
    }

    private Diagram finish(int omittedRoots, Garbage allGarbage) {
        SnapshotGraph graph = capture.finish(opened);
        List<Diagram.Box> boxes = new ArrayList<>();
        opened.forEach((id, node) -> boxes.add(box(id, node, graph)));
        boxes.sort(Comparator.comparing(Diagram.Box::garbage));
        return new Diagram(roots, graph, boxes, omittedRoots, allGarbage);
    }

    private Diagram.Box box(int id, BlockCopy node, SnapshotGraph graph) {
        Block block = capture.blockOf(id);
        List<Diagram.Slot> slots = new ArrayList<>();
        if (node instanceof BlockCopy.OfReference reference) {
            slots.add(slot(block, null, reference.target(), graph));
        }
        for (Entry entry : node.entries()) {
            slots.add(slot(block, entry, entry.zval(), graph));
        }
        if (!block.isCounted()) {
            return new Diagram.Box(id, 0, slots, List.of(), false, 0, List.of());
        }
        boolean isGarbage = garbage.isGarbage(block);
        return new Diagram.Box(
                id,
                numbers.assign(block),
                slots,
                weakTargets.get(id),
                isGarbage,
                Math.max(0, block.refcount() - drawnHolders.getOrDefault(id, 0)),
                changes.ofBlock(block, node, isGarbage));
    }

    private Diagram.Slot slot(Block holder, @Nullable Entry entry, Zval zval, SnapshotGraph graph) {
        Block target = zval.hasNode() ? capture.blockOf(zval.node()) : null;
        return new Diagram.Slot(entry, zval, changes.isWritten(holder, entry, zval, target, graph.nodeOf(zval)));
    }
}
