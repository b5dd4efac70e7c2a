package zvalbook.inspect.diagram;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.snapshot.BlockCopy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.Capture;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.Limits;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;

/** Chooses, breadth first, the blocks that a {@link Diagram} has room for, and copies them. */
final class BoxChoice {
    /** How many blocks get a box, and whether an interned string or an immutable array can. */
    record Room(int living, int garbage, boolean uncounted) {}

    private final Capture capture;
    private final HeapGraph heapGraph;
    private final Room room;
    private final Predicate<Block> garbage;
    private final Map<Integer, BlockCopy> opened = new LinkedHashMap<>();
    private final Map<Integer, List<Zval>> weakTargets = new HashMap<>();
    private final Map<Integer, Integer> drawnHolders = new HashMap<>();
    private final Deque<Integer> queue = new ArrayDeque<>();
    private int garbageBoxes;

    BoxChoice(HeapGraph heapGraph, Room room, Predicate<Block> garbage) {
        this.heapGraph = heapGraph;
        this.room = room;
        this.garbage = garbage;
        capture = new Capture(heapGraph.heap(), Limits.DIAGRAM, null);
    }

    Zval add(@Nullable Value value) {
        return capture.add(value);
    }

    /** The copy of a block that has a box. */
    @Nullable
    BlockCopy opened(int node) {
        return opened.get(node);
    }

    boolean hasRoomForGarbage() {
        return garbageBoxes < room.garbage();
    }

    void openQueued() {
        while (!queue.isEmpty()) {
            int next = queue.remove();
            boolean isGarbage = garbage.test(capture.blockOf(next));
            boolean hasRoom = isGarbage ? hasRoomForGarbage() : opened.size() - garbageBoxes < room.living();
            if (hasRoom && !opened.containsKey(next)) {
                garbageBoxes += isGarbage ? 1 : 0;
                open(next, isGarbage);
            }
        }
    }

    private void open(int id, boolean isGarbage) {
        BlockCopy node = capture.open(id);
        opened.put(id, node);
        List<Zval> weak = weakTargetsOf(capture.blockOf(id));
        weakTargets.put(id, weak);
        List<Zval> held = node instanceof BlockCopy.OfReference reference
                ? List.of(reference.target())
                : node.entries().stream().map(Entry::zval).toList();
        held.forEach(this::countHolder);
        for (Zval zval : Stream.concat(held.stream(), weak.stream()).toList()) {
            Block target = zval.hasNode() ? capture.blockOf(zval.node()) : null;
            // A box for each interned element would crowd out the blocks that have a count to explain.
            boolean deservesBox = target != null && (target.isCounted() || node instanceof BlockCopy.OfReference);
            if (deservesBox && (!isGarbage || garbage.test(target))) {
                enqueue(zval);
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

    void enqueue(Zval zval) {
        if (zval.hasNode() && (room.uncounted() || capture.blockOf(zval.node()).isCounted())) {
            queue.add(zval.node());
        }
    }

    void countHolder(Zval zval) {
        drawnHolders.merge(zval.node(), 1, Integer::sum);
    }

    Block blockOf(int node) {
        return capture.blockOf(node);
    }

    SnapshotGraph graph() {
        return capture.finish(opened);
    }

    /** The boxes, the living first. Without {@code changes}, nothing is marked. */
    List<Diagram.Box> finish(SnapshotGraph graph, BlockNumbers numbers, @Nullable DiagramChanges changes) {
        List<Diagram.Box> boxes = new ArrayList<>();
        opened.keySet().forEach(id -> boxes.add(box(id, graph, numbers, changes)));
        boxes.sort(Comparator.comparing(Diagram.Box::garbage));
        return boxes;
    }

    private Diagram.Box box(int id, SnapshotGraph graph, BlockNumbers numbers, @Nullable DiagramChanges changes) {
        BlockCopy node = opened.get(id);
        Block block = capture.blockOf(id);
        List<Diagram.Slot> slots = new ArrayList<>();
        if (node instanceof BlockCopy.OfReference reference) {
            slots.add(slot(block, null, reference.target(), graph, changes));
        }
        for (Entry entry : node.entries()) {
            slots.add(slot(block, entry, entry.zval(), graph, changes));
        }
        if (!block.isCounted()) {
            return new Diagram.Box(id, 0, slots, List.of(), false, 0, List.of());
        }
        boolean isGarbage = garbage.test(block);
        return new Diagram.Box(
                id,
                numbers.assign(block),
                slots,
                weakTargets.get(id),
                isGarbage,
                Math.max(0, block.refcount() - drawnHolders.getOrDefault(id, 0)),
                changes == null ? List.of() : changes.ofBlock(block, node, isGarbage));
    }

    private Diagram.Slot slot(
            Block holder, @Nullable Entry entry, Zval zval, SnapshotGraph graph, @Nullable DiagramChanges changes) {
        Block target = zval.hasNode() ? capture.blockOf(zval.node()) : null;
        return new Diagram.Slot(
                entry, zval, changes != null && changes.isWritten(holder, entry, zval, target, graph.nodeOf(zval)));
    }
}
