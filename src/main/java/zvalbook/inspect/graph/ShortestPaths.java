package zvalbook.inspect.graph;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.Ref;

/**
 * A breadth-first search of a {@link HeapGraph} from its roots, which gives each node a shortest path and its reverse
 * edges. Compiled code comes after all other roots, since a variable is the better name for what both hold.
 */
public final class ShortestPaths {
    private static final int MAX_NODES = 3_000_000;

    private final HeapGraph graph;
    private final int nodeLimit;
    private final IntPredicate isSkipped;
    private Predicate<ShortestPaths> isDone;
    private final BitSet isReached = new BitSet();
    private final IntList reached = new IntList();
    private final IntList visited = new IntList();
    private final IntList queue = new IntList();
    private final IntList via = new IntList();
    private final IntList ofCode = new IntList();
    private final IntList skipped = new IntList();

    /** The edges to WeakMaps' values, by the keys that have not been reached yet. */
    private final Map<Integer, IntList> awaitingKey = new HashMap<>();

    // The reverse edges: those into one node are chained, from the last that was met.
    private final IntList incomingCounts = new IntList();
    private final IntList lastIncoming = new IntList();
    private final IntList previousIncoming = new IntList();

    private int queueHead;
    private int edgesMet;
    private boolean cut;

    /** Searches all that is alive. */
    public ShortestPaths(HeapGraph graph) {
        this(graph, edge -> false, paths -> false);
    }

    /** Searches as if some edges were not there, and only until the caller has what it needs. */
    public ShortestPaths(HeapGraph graph, IntPredicate isSkipped, Predicate<ShortestPaths> isDone) {
        this.graph = graph;
        nodeLimit = Math.max(MAX_NODES, graph.nodeCount());
        this.isSkipped = isSkipped;
        this.isDone = isDone;
        via.set(HeapGraph.ROOT, ~HeapGraph.ROOT);
        search(() -> visit(HeapGraph.ROOT));
        search(() -> ofCode.stream().forEach(this::follow));
    }

    /** Goes on into the garbage: every cycle has an object or a possible root in it, or above it. */
    public ShortestPaths withGarbage() {
        if (goesOn()) {
            graph.heap().collector().roots(MAX_NODES).forEach(this::startAt);
        }
        ObjectStore objects = graph.heap().objects();
        for (int handle = 1; handle < objects.top() && goesOn(); handle++) {
            if (objects.get(handle) != null) {
                startAt(objects.get(handle));
            }
        }
        return this;
    }

    /** Unless the search has stopped early, returns the nodes that only the skipped edges lead to. */
    public IntStream followSkipped() {
        int before = reached.size();
        if (goesOn()) {
            isDone = paths -> false;
            search(() -> skipped.stream().forEach(edge -> reach(graph.target(edge), edge)));
        }
        return reached.stream().skip(before);
    }

    public HeapGraph graph() {
        return graph;
    }

    public boolean reaches(Block block) {
        return isReached.get(graph.nodeOf(block));
    }

    /** The last edge of a shortest path to a node. Where a path starts, at the VM or in garbage, it is {@code ~node}. */
    public int via(int node) {
        return via.get(node);
    }

    /** Whether a node was reached as a part of its holder. */
    public boolean isTable(int node) {
        return via(node) >= 0 && graph.hold(via(node)) == Hold.TABLE;
    }

    /** The nodes whose edges were followed, each after those on its path. */
    IntStream visited() {
        return visited.stream();
    }

    /** The number of counts on a node and of weak pointers to it, as far as the search has met them. */
    public int incomingCount(int node) {
        return incomingCounts.get(node);
    }

    /** Those edges, the nearest to a root first. */
    int[] incoming(int node) {
        int[] edges = new int[incomingCount(node)];
        for (int i = edges.length - 1, edge = lastIncoming.get(node); i >= 0; i--, edge = previousIncoming.get(edge)) {
            edges[i] = edge;
        }
        return edges;
    }

    /** Whether the heap was too large to search whole. */
    public boolean isCut() {
        return cut;
    }

    private boolean goesOn() {
        return !cut && !isDone.test(this);
    }

    private void startAt(Block garbage) {
        int node = graph.nodeOf(garbage);
        if (!isReached.get(node)) {
            search(() -> reach(node, ~node));
        }
    }

    private void search(Runnable start) {
        if (goesOn()) {
            start.run();
        }
        while (queueHead < queue.size() && goesOn()) {
            visit(queue.get(queueHead++));
        }
    }

    private void visit(int node) {
        visited.add(node);
        for (int edge = graph.firstEdge(node), end = graph.endEdge(node); edge < end; edge++) {
            meet(edge);
        }
        if (!awaitingKey.isEmpty() && awaitingKey.containsKey(node)) {
            awaitingKey.remove(node).stream().forEach(this::follow);
        }
    }

    private void meet(int edge) {
        cut |= ++edgesMet > graph.edgeLimit();
        Hold hold = graph.hold(edge);
        Kind kind = graph.kind(edge);
        if (hold == Hold.WEAK_POINTER) {
            addIncoming(edge);
        } else if (hold == Hold.WEAK_VALUE && !isReached.get(graph.partner(edge))) {
            awaitingKey
                    .computeIfAbsent(graph.partner(edge), key -> new IntList())
                    .add(edge);
        } else if (graph.source(edge) == HeapGraph.ROOT && (kind == Kind.LITERAL || kind == Kind.DEFAULT)) {
            ofCode.add(edge);
        } else if (hold != Hold.KEYED_VALUE && hold != Hold.ENGINE) {
            // The other two repeat a count that a map or the VM lists.
            follow(edge);
        }
    }

    private void follow(int edge) {
        cut |= reached.size() >= nodeLimit;
        if (cut) {
            return;
        }
        if (isSkipped.test(edge)) {
            skipped.add(edge);
        } else {
            addIncoming(edge);
            reach(graph.target(edge), edge);
        }
    }

    private void addIncoming(int edge) {
        int target = graph.target(edge);
        previousIncoming.set(edge, lastIncoming.get(target));
        lastIncoming.set(target, edge);
        incomingCounts.increase(target, 1);
    }

    private void reach(int node, int edge) {
        if (!isReached.get(node)) {
            isReached.set(node);
            reached.add(node);
            via.set(node, edge);
            // Neither a table nor a reference makes a path any longer.
            if (isTable(node) || graph.block(node) instanceof Ref) {
                visit(node);
            } else {
                queue.add(node);
            }
        }
    }
}
