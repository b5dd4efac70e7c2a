package zvalbook.inspect.leaks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import zvalbook.heap.Edges.Kind;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.WholeHeap;

/**
 * Gives each live node one of its holders. That is the nearest to a root, except that a new block goes to a collection rather
 * than to a variable or a property. So the last job of a loop is counted with the others, although {@code $job} has it too.
 */
final class HolderTree {
    /** The edge of the VM, and of a node that is live although nothing leads to it. */
    static final int NO_EDGE = -1;

    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final IntPredicate isNew;
    private final int[] edges;
    private final BitSet reached = new BitSet();
    private final IntList order = new IntList();
    private final IntList ofTheEngine = new IntList();
    private final IntList ofCode = new IntList();
    private IntList postponed = new IntList();
    private int visited;

    // The tree in preorder, in which each subtree is one stretch.
    private final int[] places;
    private final int[] sizes;

    HolderTree(Retention retention, IntPredicate isNew) {
        this.retention = retention;
        this.isNew = isNew;
        heap = retention.heap();
        graph = heap.graph();
        edges = new int[heap.size()];
        growFrom(HeapGraph.ROOT, NO_EDGE);
        followPostponed();
        for (int i = 0; i < ofTheEngine.size(); i++) {
            growFrom(graph.target(ofTheEngine.get(i)), ofTheEngine.get(i));
            followPostponed();
        }
        for (int node = reached.nextClearBit(0); node < heap.size(); node = reached.nextClearBit(node + 1)) {
            if (retention.isLive(node)) {
                growFrom(node, NO_EDGE);
                followPostponed();
            }
        }
        places = new int[heap.size()];
        sizes = new int[heap.size()];
        number();
    }

    /** The live nodes, each after its parent. The first is the VM. */
    IntList order() {
        return order;
    }

    /** The one by which its parent holds it. */
    int edge(int node) {
        return edges[node];
    }

    int parent(int node) {
        return edges[node] == NO_EDGE ? HeapGraph.ROOT : graph.source(edges[node]);
    }

    /** Its place in preorder. */
    int place(int node) {
        return places[node];
    }

    /** Whether a node has another in its subtree. */
    boolean contains(int node, int other) {
        return places[node] <= places[other] && places[other] < places[node] + sizes[node];
    }

    /** The lowest node that has both in its subtree. */
    int common(int node, int other) {
        int above = node;
        while (!contains(above, other)) {
            above = parent(above);
        }
        return above;
    }

    /** Whether an edge is one of compiled code, or leads to a table of weak holders. The tree takes those last. */
    boolean isOfTheEngine(int edge) {
        return graph.hold(edge) == Hold.ENGINE || isOfCode(edge);
    }

    /** Those from live code to its literals and defaults, whether the tree has taken them or not. */
    IntList edgesOfCode() {
        return ofCode;
    }

    private boolean isOfCode(int edge) {
        Kind kind = graph.kind(edge);
        return kind == Kind.LITERAL || kind == Kind.DEFAULT;
    }

    private void growFrom(int node, int edge) {
        reach(node, edge);
        while (visited < order.size()) {
            int source = order.get(visited++);
            heap.progress().advance(heap.endEdge(source) - heap.firstEdge(source));
            for (int next = heap.firstEdge(source); next < heap.endEdge(source); next++) {
                meet(source, next);
            }
        }
    }

    private void meet(int source, int edge) {
        int target = graph.target(edge);
        if (isOfCode(edge)) {
            ofCode.add(edge);
        }
        if (reached.get(target) || !holds(edge)) {
            return;
        }
        if (isOfTheEngine(edge)) {
            ofTheEngine.add(edge);
        } else if (isNew.test(target) && !isNew.test(source) && !isCollected(edge) && mayLeadToShared(target)) {
            postponed.add(edge);
        } else {
            reach(target, edge);
        }
    }

    /** A WeakMap's value goes below the map, where a path can name it. */
    private boolean holds(int edge) {
        return graph.hasPartner(edge)
                ? graph.hold(edge) == Hold.WEAK_VALUE && retention.isLive(graph.target(edge))
                : retention.keeps(edge);
    }

    /** Whether an edge is a place in a collection. */
    boolean isCollected(int edge) {
        return switch (graph.kind(edge)) {
            case ELEMENT, KEY, STORED, WEAK_MAP_VALUE -> !heap.isTable(graph.source(edge));
            default -> false;
        };
    }

    private boolean mayLeadToShared(int node) {
        return heap.firstEdge(node) < heap.endEdge(node) || graph.refcount(node) > 1;
    }

    /** What retains the most goes first, since it may be a new collection. */
    private void followPostponed() {
        while (postponed.size() > 0) {
            long[] round = postponed.stream().mapToLong(this::rankOf).toArray();
            Arrays.sort(round);
            postponed = new IntList();
            for (long rank : round) {
                growFrom(graph.target((int) rank), (int) rank);
            }
        }
    }

    private long rankOf(int edge) {
        long words = retention.dominators().bytes(graph.target(edge)) / Long.BYTES;
        return (-words << Integer.SIZE) | edge;
    }

    private void reach(int node, int edge) {
        if (!reached.get(node)) {
            reached.set(node);
            edges[node] = edge;
            order.add(node);
        }
    }

    private void number() {
        for (int i = order.size() - 1; i > 0; i--) {
            int node = order.get(i);
            sizes[parent(node)] += ++sizes[node];
        }
        sizes[HeapGraph.ROOT]++;
        int[] placed = new int[heap.size()];
        for (int i = 1; i < order.size(); i++) {
            int node = order.get(i);
            int parent = parent(node);
            places[node] = places[parent] + 1 + placed[parent];
            placed[parent] += sizes[node];
        }
    }
}
