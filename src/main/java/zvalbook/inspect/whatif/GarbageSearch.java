package zvalbook.inspect.whatif;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.StepBudget;
import zvalbook.vm.Vm;

/**
 * Finds the garbage below some possible roots: the nodes that no count from elsewhere leads to. A holder that the search
 * did not get to counts as one from elsewhere, so a search that is cut short finds too little garbage, never too much.
 */
public final class GarbageSearch {
    static final int MAX_ROOTS = 2_000_000;

    /** What can be spent after every cell. */
    static final long STEPS_FOR_TABLE = 1L << 23;

    private static final int BLOCK_STEPS = 24;

    private final SimulatedHeap heap;
    private final HeapGraph graph;
    private final IntPredicate isKnownAlive;
    private final StepBudget budget;
    private final IntList nodes = new IntList();
    private final IntList stack = new IntList();
    private final IntList innerCounts = new IntList();
    private final BitSet met = new BitSet();
    private final BitSet visited = new BitSet();
    private final BitSet alive = new BitSet();
    private final BitSet tables = new BitSet();

    /** What is known to be alive is left out, with all that only it leads to. */
    GarbageSearch(SimulatedHeap heap, IntStream roots, IntPredicate isKnownAlive, StepBudget budget) {
        this.heap = heap;
        this.isKnownAlive = isKnownAlive;
        this.budget = budget;
        graph = heap.graph();
        budget.run(() -> roots.filter(isKnownAlive.negate()).forEach(this::searchFrom));
        markAlive();
    }

    /** A search from the root buffer that an interrupt only cuts short, since the table is drawn in spite of one. */
    public static GarbageSearch forTable(Vm vm, BlockSet knownAlive) {
        HeapGraph graph = new HeapGraph(vm, () -> {}, (int) STEPS_FOR_TABLE / StepBudget.EDGE_STEPS);
        IntStream roots = vm.heap().collector().roots(MAX_ROOTS).stream()
                .filter(root -> !knownAlive.contains(root))
                .mapToInt(graph::nodeOf);
        IntPredicate isKnownAlive = node -> knownAlive.contains(graph.block(node));
        return new GarbageSearch(new SimulatedHeap(graph), roots, isKnownAlive, new StepBudget(vm, STEPS_FOR_TABLE));
    }

    public boolean isGarbage(Block block) {
        return isGarbage(graph.nodeOf(block));
    }

    boolean isGarbage(int node) {
        return met.get(node) && !alive.get(node);
    }

    /** Whether some object has a node as its table. The views show the two as one block. */
    boolean isTable(int node) {
        return tables.get(node);
    }

    /** Every node that was met, in that order. */
    IntStream nodes() {
        return nodes.stream();
    }

    /** The counts on a node that come from the nodes that were met. */
    int innerCount(int node) {
        return innerCounts.get(node);
    }

    /** By node, the counts that come from garbage. */
    IntList countsFromGarbage() {
        IntList counts = new IntList();
        nodes().filter(node -> isGarbage(node) && visited.get(node))
                .flatMap(graph::edges)
                .filter(heap::isTraced)
                .filter(edge -> graph.hold(edge) != Hold.KEYED_VALUE || !isGarbage(graph.partner(edge)))
                .forEach(edge -> counts.increase(graph.target(edge), 1));
        return counts;
    }

    boolean isCut() {
        return budget.isCut();
    }

    public boolean wasInterrupted() {
        return budget.wasInterrupted();
    }

    /** Simulates freeing the garbage, since more goes with it than it leads to: a closure's literals, say. Ask once. */
    public Garbage result() {
        int[] garbage =
                nodes().filter(node -> isGarbage(node) && !isTable(node)).toArray();
        heap.destroy(IntStream.of(garbage));
        Amount freed = heap.takeFreed().amount();
        boolean partial =
                freed.lowerBound() || isCut() || graph.heap().collector().rootCount() > MAX_ROOTS;
        return new Garbage(garbage.length, new Amount(freed.bytes(), partial));
    }

    private void searchFrom(int root) {
        meet(root);
        while (stack.size() > 0) {
            int node = stack.removeLast();
            budget.spend(0);
            visited.set(node);
            long elements = graph.edges(node).map(this::countEdge).sum();
            budget.charge(graph.block(node) instanceof PhpArray array ? array.used() - elements : 0);
        }
    }

    /** Returns the number of slots that it has paid for. */
    private int countEdge(int edge) {
        int slots = graph.kind(edge) == Kind.ELEMENT || graph.kind(edge) == Kind.STORED ? 1 : 0;
        if (heap.isTraced(edge)) {
            budget.spend(graph.hasPartner(edge) ? 1 : slots + StepBudget.EDGE_STEPS);
            int target = graph.target(edge);
            if (!isKnownAlive.test(target) && !wasCountedAtPartner(edge)) {
                meet(target);
                innerCounts.increase(target, 1);
                if (graph.hold(edge) == Hold.TABLE) {
                    tables.set(target);
                }
            }
        }
        return slots;
    }

    private boolean wasCountedAtPartner(int edge) {
        return graph.hasPartner(edge) && graph.partner(edge) != graph.source(edge) && visited.get(graph.partner(edge));
    }

    private void meet(int node) {
        if (!met.get(node)) {
            met.set(node);
            nodes.add(node);
            stack.add(node);
            budget.charge(BLOCK_STEPS);
        }
    }

    /** Marks what is held from elsewhere, and all that it holds. */
    private void markAlive() {
        IntList found = new IntList();
        nodes().filter(node -> heap.refcount(node) > innerCount(node)).forEach(found::add);
        while (found.size() > 0) {
            int node = found.removeLast();
            if (isGarbage(node)) {
                alive.set(node);
                if (visited.get(node)) {
                    graph.edges(node)
                            .filter(this::keepsAlive)
                            .map(graph::target)
                            .forEach(found::add);
                }
            }
        }
    }

    private boolean keepsAlive(int edge) {
        return heap.isTraced(edge) && (!graph.hasPartner(edge) || isCut() || !isGarbage(graph.partner(edge)));
    }
}
