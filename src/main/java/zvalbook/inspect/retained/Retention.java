package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.vm.Vm;

/**
 * Which nodes of the whole heap are live, and what keeps them. A node is live if it would outlive the collector, so the counts
 * that garbage holds keep nothing. It is valid until PHP code runs again.
 */
public final class Retention {
    private final Vm vm;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final BitSet live = new BitSet();
    private final BitSet stranded = new BitSet();
    private final BitSet keeping = new BitSet();
    private @Nullable IncomingEdges incoming;
    private @Nullable Dominators dominators;
    private @Nullable ShortestPaths paths;

    /** The graph must be new. */
    public Retention(Vm vm, HeapGraph graph) {
        this.vm = vm;
        this.graph = graph;
        heap = new WholeHeap(vm, graph);
        Survival survival = new Survival(heap, new Releases(heap));
        markSurvivors(survival, live);
        if (liveCount() < heap.size() && !heap.isCut()) {
            survival.keep(beyondTheCollector());
            markSurvivors(survival, stranded);
            stranded.andNot(live);
            live.or(stranded);
        }
        for (int edge = 0; edge < heap.edgeCount(); edge++) {
            if (isKeeping(edge)) {
                keeping.set(edge);
            }
        }
    }

    public static Retention of(Vm vm) {
        return new Retention(vm, new HeapGraph(vm));
    }

    public Vm vm() {
        return vm;
    }

    public WholeHeap heap() {
        return heap;
    }

    public HeapGraph graph() {
        return graph;
    }

    /** Otherwise it is garbage that only awaits the collector. */
    public boolean isLive(int node) {
        return live.get(node);
    }

    /**
     * Whether a node is live although no path from the VM leads to it: the collector cannot find it or see through its cycle, or
     * a builtin that is under way has it.
     */
    public boolean isStranded(int node) {
        return stranded.get(node);
    }

    /** Whether an edge is one of those that {@link #dominators} goes by. Each count between live nodes has one. */
    public boolean keeps(int edge) {
        return keeping.get(edge);
    }

    /** What only awaits the collector. */
    public List<KindTotal> garbage() {
        return heap.isCut() ? List.of() : KindTotal.of(heap, node -> !isLive(node));
    }

    /** The node that stands for the value in a zval: a reference itself, unless something else holds what is inside it too. */
    public int valueOf(Block zval) {
        int node = graph.nodeOf(zval);
        if (zval instanceof Ref ref && ref.get().isCounted()) {
            int target = graph.nodeOf((Block) ref.get());
            return isLive(target) && dominators().parent(target) != node ? target : node;
        }
        return node;
    }

    public IncomingEdges incoming() {
        if (incoming == null) {
            incoming = new IncomingEdges(this);
        }
        return incoming;
    }

    public Dominators dominators() {
        if (dominators == null) {
            dominators = new Dominators(this);
        }
        return dominators;
    }

    /** To every node, garbage included. A handler that PHP keeps starts a path only to what no variable leads to. */
    public ShortestPaths paths() {
        if (paths == null) {
            heap.progress().begin("Finding paths");
            ShortestPaths search = new ShortestPaths(graph, this::isKeptByPhp, found -> false);
            search.followSkipped();
            paths = search.withGarbage();
        }
        return paths;
    }

    /** What would be freed if all holders of a node let go, and the collector ran. It takes a pass over the heap. */
    public long retainedBytes(int node) {
        return lossesOf(new Releases(heap).release(0, node)).bytes(0);
    }

    /** As {@link #retainedBytes}, for many sets of nodes or edges in one pass. */
    public Losses lossesOf(Releases releases) {
        heap.progress().begin("Adding up retained bytes");
        Survival survival = new Survival(heap, releases);
        survival.keep(stranded);
        return new Losses(this, releases, survival);
    }

    private boolean isKeptByPhp(int edge) {
        return graph.source(edge) == HeapGraph.ROOT && graph.kind(edge) == Kind.INTERNAL;
    }

    int liveCount() {
        return live.cardinality();
    }

    IntStream stranded() {
        return stranded.stream();
    }

    private void markSurvivors(Survival survival, BitSet marks) {
        for (int node = 0; node < heap.size(); node++) {
            if (survival.of(node) != 0) {
                marks.set(node);
            }
        }
    }

    private boolean isKeeping(int edge) {
        if (!isLive(graph.source(edge)) || !isLive(graph.target(edge)) || heap.isRepeated(edge)) {
            return false;
        }
        return switch (graph.hold(edge)) {
            case COUNT, TABLE, ENGINE -> true;
            case KEYED_VALUE -> isLive(graph.partner(edge));
            // Where the heap was cut, a key may not have been read.
            case WEAK_VALUE -> graph.partner(edge) == graph.source(edge) || heap.isCut();
            case WEAK_POINTER -> false;
        };
    }

    /** Of the unreached nodes: the objects that no possible root leads to, and all that have a count which nothing lists. */
    private BitSet beyondTheCollector() {
        int[] counts = new int[heap.size()];
        for (int edge = 0; edge < heap.edgeCount(); edge++) {
            Hold hold = graph.hold(edge);
            boolean isCount = hold == Hold.COUNT || hold == Hold.TABLE || hold == Hold.WEAK_VALUE;
            counts[graph.target(edge)] += isCount && !graph.isCode(graph.source(edge)) ? 1 : 0;
        }
        BitSet found = belowPossibleRoots();
        BitSet beyond = new BitSet();
        for (int node = live.nextClearBit(0); node < heap.size(); node = live.nextClearBit(node + 1)) {
            if (!graph.isCode(node)
                    && (graph.refcount(node) > counts[node]
                            || (graph.block(node) instanceof PhpObject && !found.get(node)))) {
                beyond.set(node);
            }
        }
        return beyond;
    }

    /** The collector passes through live nodes too, and from a live WeakMap it can come to garbage. */
    private BitSet belowPossibleRoots() {
        BitSet found = new BitSet();
        IntList stack = new IntList();
        graph.heap().collector().roots().forEach(root -> stack.add(graph.nodeOf(root)));
        while (stack.size() > 0) {
            int node = stack.removeLast();
            if (!found.get(node)) {
                heap.progress().step();
                found.set(node);
                for (int edge = heap.firstEdge(node); edge < heap.endEdge(node); edge++) {
                    if (graph.hold(edge) != Hold.WEAK_POINTER) {
                        stack.add(graph.target(edge));
                    }
                }
            }
        }
        return found;
    }
}
