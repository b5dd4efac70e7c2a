package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.ObjectStore;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Progress;
import zvalbook.vm.Vm;

/**
 * A {@link HeapGraph} that has been read to its end, garbage included, with the bytes and the kind of each node. The nodes are
 * read in order, so the edges of one end where those of the next begin.
 */
public final class WholeHeap {
    /** The kind of the VM, of its own tables and of code. */
    public static final int NO_KIND = -1;

    private final HeapGraph graph;
    private final Progress progress;
    private final BlockKinds kinds = new BlockKinds();
    private final IntList firstEdges = new IntList();
    private final IntList ownWords = new IntList();
    private final IntList kindNumbers = new IntList();
    private final BitSet onHeap = new BitSet();
    private final BitSet tables = new BitSet();
    private final IntList tableEdges = new IntList();
    private final IntList hiddenEdges = new IntList();
    private final BitSet repeatedEdges;
    private final int size;
    private final boolean cut;

    WholeHeap(Vm vm, HeapGraph graph) {
        this.graph = graph;
        progress = Progress.of(vm);
        progress.begin("Reading the heap");
        readNewNodes();
        if (isWithinLimit()) {
            addGarbage();
            readNewNodes();
        }
        cut = !isWithinLimit();
        size = graph.nodeCount();
        while (firstEdges.size() < size) {
            Block unread = graph.block(firstEdges.size());
            add(unread, graph.edgeCount(), unread == null ? 0 : allocator().usedBy(unread.address()));
        }
        firstEdges.add(graph.edgeCount());
        repeatedEdges = RepeatedEdges.in(graph, firstEdges);
        tableEdges.stream().forEach(this::joinToOwner);
    }

    public HeapGraph graph() {
        return graph;
    }

    public Progress progress() {
        return progress;
    }

    /** The number of nodes. */
    public int size() {
        return size;
    }

    public int edgeCount() {
        return firstEdges.get(size);
    }

    /** Whether it had too many edges. The nodes furthest from the roots are then missing, or seem to hold nothing. */
    public boolean isCut() {
        return cut;
    }

    public int firstEdge(int node) {
        return firstEdges.get(node);
    }

    public int endEdge(int node) {
        return firstEdges.get(node + 1);
    }

    /** As {@link HeapGraph#ownBytes}. */
    public long ownBytes(int node) {
        return (long) ownWords.get(node) * Long.BYTES;
    }

    public BlockKinds kinds() {
        return kinds;
    }

    /** Its number in {@link #kinds}, or {@link #NO_KIND}. A table has the kind of the object that it is a part of. */
    public int kind(int node) {
        return kindNumbers.get(node);
    }

    public boolean isOfType(int node, Type type) {
        return kind(node) != NO_KIND && kinds.get(kind(node)).type() == type;
    }

    /** Whether it is a part of its holder: a table of properties, of captures or of variables. */
    public boolean isTable(int node) {
        return tables.get(node);
    }

    /** Whether a count of blocks includes it: it is no table, and is on the heap, which a string of compiled code is not. */
    public boolean isBlock(int node) {
        return onHeap.get(node) && !tables.get(node);
    }

    /** For an edge to a WeakMap's value, the one from its partner. Any other edge is its own twin. */
    int twinOf(int edge) {
        if (!graph.hasPartner(edge) || graph.partner(edge) >= size) {
            return edge;
        }
        int partner = graph.partner(edge);
        return IntStream.range(firstEdge(partner), endEdge(partner))
                .filter(other -> graph.hasPartner(other)
                        && graph.hold(other) != graph.hold(edge)
                        && graph.partner(other) == graph.source(edge))
                .findFirst()
                .orElse(edge);
    }

    /** See {@link RepeatedEdges}. */
    boolean isRepeated(int edge) {
        return repeatedEdges.get(edge);
    }

    /** The counts that the collector is not shown. */
    IntList hiddenEdges() {
        return hiddenEdges;
    }

    IntList tableEdges() {
        return tableEdges;
    }

    private Allocator allocator() {
        return graph.heap().allocator();
    }

    private boolean isWithinLimit() {
        return graph.edgeCount() <= graph.edgeLimit() && graph.nodeCount() <= graph.edgeLimit();
    }

    /** Every cycle has an object or a possible root in it, or above it. */
    private void addGarbage() {
        graph.heap().collector().roots().forEach(graph::nodeOf);
        ObjectStore objects = graph.heap().objects();
        for (int handle = 1; handle < objects.top() && isWithinLimit(); handle++) {
            PhpObject object = objects.get(handle);
            if (object != null) {
                graph.nodeOf(object);
            }
        }
    }

    private void readNewNodes() {
        for (int node = firstEdges.size(); node < graph.nodeCount() && isWithinLimit(); node++) {
            int first = graph.edgeCount();
            Block block = graph.block(node);
            add(block, first, graph.ownBytes(node));
            boolean opaque = block instanceof OpaqueToCollector;
            for (int edge = first; edge < graph.edgeCount(); edge++) {
                Hold hold = graph.hold(edge);
                if (hold == Hold.TABLE && graph.kind(edge) != Kind.DEFAULT) {
                    tableEdges.add(edge);
                }
                if ((opaque || graph.isUntraced(edge)) && (hold == Hold.COUNT || hold == Hold.TABLE)) {
                    hiddenEdges.add(edge);
                }
            }
        }
    }

    private void add(@Nullable Block block, int firstEdge, long bytes) {
        if (block != null && Allocator.isOnHeap(block.address())) {
            onHeap.set(firstEdges.size());
        }
        firstEdges.add(firstEdge);
        ownWords.add((int) (bytes / Long.BYTES));
        kindNumbers.add(block == null ? NO_KIND : kinds.numberOf(block));
    }

    /** A cast can leave an object's table shared with a variable, and then it is an array in its own right. */
    private void joinToOwner(int edge) {
        int table = graph.target(edge);
        if (graph.refcount(table) == 1) {
            tables.set(table);
            kindNumbers.set(table, kind(graph.source(edge)));
        }
    }
}
