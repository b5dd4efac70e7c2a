package zvalbook.inspect.whatif;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.library.fibers.Fiber;
import zvalbook.vm.runtime.classes.PhpClass;
import zvalbook.vm.runtime.objects.Generator;
import zvalbook.vm.runtime.objects.LazyObject;
import zvalbook.vm.runtime.objects.ObjectIterator;

/**
 * Releases and frees the nodes of a {@link HeapGraph} with counts of its own, and adds up the bytes that the engine would
 * give back. Destructors are taken to change nothing.
 */
final class SimulatedHeap {
    private final HeapGraph graph;

    // By node: what it has lost of its counts, of the typed properties that hold it, and of its weak pointers.
    private final IntList lostCounts = new IntList();
    private final IntList lostTypes = new IntList();
    private final IntList lostPointers = new IntList();

    private final BitSet freed = new BitSet();
    private final BitSet emptied = new BitSet();
    private final BitSet cutEdges = new BitSet();
    private final BitSet destructed = new BitSet();
    private final IntList possibleRoots = new IntList();

    // The freed nodes that are still to be emptied, and the tally for the bytes of each. A table has its owner's.
    private final IntList queue = new IntList();
    private final List<Tally> queuedTallies = new ArrayList<>();
    private int queueHead;

    private final Map<Category, Tally> tallies = new LinkedHashMap<>();
    private final Set<String> destructors = new TreeSet<>();
    private int edges;

    private record Category(Type type, String className) {}

    private static final class Tally {
        int blocks;
        long bytes;
    }

    SimulatedHeap(HeapGraph graph) {
        this.graph = graph;
    }

    HeapGraph graph() {
        return graph;
    }

    int refcount(int node) {
        return graph.refcount(node) - lostCounts.get(node);
    }

    boolean isFreed(int node) {
        return freed.get(node);
    }

    /** The blocks that have lost a count, and live on. */
    IntStream survivors() {
        return IntStream.range(0, lostCounts.size())
                .filter(node -> lostCounts.get(node) > 0 && !isFreed(node) && graph.block(node) != null);
    }

    boolean awaitsDestructor(int node) {
        return graph.block(node) instanceof PhpObject object && object.awaitsDestructor() && !destructed.get(node);
    }

    /** Whether an edge is a count that the collector would see now. */
    boolean isTraced(int edge) {
        return switch (graph.hold(edge)) {
            case COUNT, TABLE ->
                !isGone(edge)
                        && !graph.isUntraced(edge)
                        && !(graph.block(graph.source(edge)) instanceof OpaqueToCollector);
            case WEAK_VALUE, KEYED_VALUE -> !isGone(edge);
            case WEAK_POINTER, ENGINE -> false;
        };
    }

    /** The arrays and objects that would have entered the root buffer, some of them more than once. */
    IntStream possibleRoots() {
        return possibleRoots.stream();
    }

    /** Takes one count off a value, if it has any. */
    void release(@Nullable Value value) {
        if (value != null && value.isCounted()) {
            drop(graph.nodeOf((Block) value), null);
            emptyQueued();
        }
    }

    /** Has an edge let go of its count now, and so not when its source is freed. */
    void cut(int edge) {
        if (graph.hold(edge) != Hold.KEYED_VALUE && !emptied.get(graph.source(edge))) {
            releaseEdge(edge, tallyOf(graph.target(edge)));
        }
        cutEdges.set(edge);
        emptyQueued();
    }

    /** Frees nodes whatever their counts, as the collector frees garbage. */
    void destroy(IntStream garbage) {
        garbage.forEach(node -> free(node, null));
        emptyQueued();
    }

    /** Runs the destructor of an object that stays for now. That of a generator or a fiber closes its frames. */
    void destruct(int node) {
        if (isFreed(node)) {
            return;
        }
        noteDestructor(node);
        if (closesFrames(node)) {
            // The collector holds a count of its own meanwhile.
            lostCounts.increase(node, -1);
            Tally tally = tallyOf(node);
            tally.bytes += graph.storageBytes(node);
            graph.edges(node).filter(graph::isInFrame).forEach(edge -> releaseEdge(edge, tally));
            emptyQueued();
            lostCounts.increase(node, 1);
        }
        destructed.set(node);
    }

    /** What has been freed since the last call. */
    Freed takeFreed() {
        List<Freed.Share> shares = new ArrayList<>();
        tallies.forEach((category, tally) -> {
            if (tally.bytes > 0) {
                shares.add(new Freed.Share(category.type(), category.className(), tally.blocks, tally.bytes));
            }
        });
        shares.sort(Comparator.comparingLong(Freed.Share::bytes).reversed());
        long bytes = shares.stream().mapToLong(Freed.Share::bytes).sum();
        Freed result = new Freed(new Amount(bytes, isCut()), shares, List.copyOf(destructors));
        tallies.clear();
        destructors.clear();
        return result;
    }

    private boolean closesFrames(int node) {
        return graph.block(node) instanceof Generator generator
                ? !generator.isInSuspendedFiber()
                : graph.block(node) instanceof Fiber fiber && fiber.isSuspended();
    }

    private boolean isCut() {
        return edges > graph.edgeLimit();
    }

    private boolean isGone(int edge) {
        if (cutEdges.get(edge)) {
            return true;
        }
        return graph.hasPartner(edge)
                ? emptied.get(graph.partner(edge))
                : destructed.get(graph.source(edge)) && closesFrames(graph.source(edge)) && graph.isInFrame(edge);
    }

    private void emptyQueued() {
        for (; queueHead < queue.size() && !isCut(); queueHead++) {
            int node = queue.get(queueHead);
            Tally tally = queuedTallies.get(queueHead);
            boolean storageIsGone = hasLostAllTypes(node) || (destructed.get(node) && closesFrames(node));
            tally.bytes += graph.ownBytes(node) - (storageIsGone ? graph.storageBytes(node) : 0);
            graph.edges(node).forEach(edge -> releaseEdge(edge, tally));
            noteDestructor(node);
            emptied.set(node);
        }
    }

    private void releaseEdge(int edge, Tally tally) {
        if (++edges > graph.edgeLimit() || isGone(edge)) {
            return;
        }
        int node = graph.target(edge);
        Block target = graph.block(node);
        Hold hold = graph.hold(edge);
        if (target == null) {
            // The literals of a closure's code go with the last closure that was made from it.
            if (lostCounts.increase(node, 1) == graph.refcount(node)) {
                graph.edges(node).forEach(literal -> releaseEdge(literal, tally));
            }
        } else if (hold == Hold.WEAK_POINTER) {
            dropPointer(node, tally);
        } else if (graph.kind(edge) == Kind.SYMBOL_TABLE) {
            // The engine keeps the emptied table for the next function that needs one, so its bytes are not freed.
            free(node, new Tally());
        } else if (hold == Hold.TABLE || (hold == Hold.ENGINE && target instanceof PhpArray)) {
            drop(node, tally);
        } else {
            dropType(edge, tally);
            drop(node, null);
            if (!isFreed(node) && target.deref() instanceof Container survivor && survivor.isCollectable()) {
                possibleRoots.add(graph.nodeOf(survivor));
            }
        }
    }

    /** The tally is that of the owner if the node is a table, and otherwise null. */
    private void drop(int node, @Nullable Tally owner) {
        if (refcount(node) == 1) {
            free(node, owner);
        } else {
            lostCounts.increase(node, 1);
        }
    }

    private void free(int node, @Nullable Tally owner) {
        if (!isFreed(node)) {
            freed.set(node);
            Tally tally = owner == null ? tallyOf(node) : owner;
            tally.blocks +=
                    owner == null && Allocator.isOnHeap(graph.block(node).address()) ? 1 : 0;
            queue.add(node);
            queuedTallies.add(tally);
        }
    }

    /** An object's table of weak holders goes with the last of them. */
    private void dropPointer(int node, Tally tally) {
        PhpObject target = (PhpObject) graph.block(node);
        PhpArray table = graph.heap().weakHolders().tableOf(target);
        if (table != null
                && lostPointers.increase(node, 1)
                        == graph.heap().weakHolders().of(target).size()) {
            free(graph.nodeOf(table), tally);
        }
    }

    /** A reference lists the typed properties that hold it, and that list goes with the last of them. */
    private void dropType(int edge, Tally tally) {
        int node = graph.target(edge);
        if (graph.kind(edge) == Kind.PROPERTY
                && graph.block(node) instanceof Ref
                && !isFreed(node)
                && PhpClass.of((PhpObject) graph.block(graph.source(edge))).typeOfSlot((int) graph.index(edge))
                        != null) {
            lostTypes.increase(node, 1);
            tally.bytes += hasLostAllTypes(node) ? graph.storageBytes(node) : 0;
        }
    }

    private boolean hasLostAllTypes(int node) {
        return graph.block(node) instanceof Ref ref
                && ref.isTyped()
                && lostTypes.get(node) == ref.typeSources().size();
    }

    private void noteDestructor(int node) {
        if (awaitsDestructor(node)
                && graph.block(node) instanceof PhpObject object
                && LazyObject.of(object) == null
                && (object instanceof Generator generator
                        ? generator.mayRunFinally()
                        : object instanceof Fiber fiber
                                ? fiber.mayRunFinally()
                                : !(object instanceof ObjectIterator))) {
            destructors.add(object.layout().displayName());
        }
    }

    private Tally tallyOf(int node) {
        Block block = graph.block(node);
        String className = block instanceof PhpObject object ? object.layout().displayName() : "";
        return tallies.computeIfAbsent(new Category(block.type(), className), category -> new Tally());
    }
}
