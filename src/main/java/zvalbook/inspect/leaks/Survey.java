package zvalbook.inspect.leaks;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Type;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.retained.BlockKind;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.WholeHeap;
import zvalbook.vm.Vm;

/**
 * The heap at this moment, with each byte in one of three places: a live block, which includes its tables; the garbage; or
 * the engine's own memory. It is valid until PHP code runs again.
 */
final class Survey {
    private static final String LITERALS = "literals of compiled code";

    /** More variables than this are a collection, and their names are its keys. */
    private static final int MAX_NAMED_VARIABLES = 500;

    /** A {@link Shape.Link} as the graph has it, which is quicker to look up than the words. */
    private record Lookup(Shape holder, @Nullable PhpString name, boolean isKey, int kind) {}

    private final Recording recording;
    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final HolderTree tree;
    private final Origins origins;
    private final EngineMemory engine;
    private final IntList blocks = new IntList();

    // By node. The owner of a block is itself, that of a table is its block, and that of the engine's memory is the VM.
    private final int[] owners;
    private final long[] bytes;
    private final @Nullable Shape[] shapes;

    Survey(Vm vm, Recording recording) {
        this.recording = recording;
        retention = Retention.of(vm);
        heap = retention.heap();
        graph = heap.graph();
        tree = new HolderTree(retention, node -> heap.isBlock(node) && recording.isNew(address(node)));
        heap.progress().begin("Grouping the blocks");
        origins = new Origins(vm, recording);
        engine = new EngineMemory(vm, recording, origins);
        owners = new int[heap.size()];
        bytes = new long[heap.size()];
        shapes = new Shape[heap.size()];
        shareOutBytes();
    }

    private void shareOutBytes() {
        Map<Integer, String> belowCode = new HashMap<>();
        BitSet literals = findLiterals();
        for (int i = 1; i < tree.order().size(); i++) {
            heap.progress().step();
            int node = tree.order().get(i);
            int parent = tree.parent(node);
            int edge = tree.edge(node);
            String purpose = owners[parent] == HeapGraph.ROOT ? belowCode.get(parent) : null;
            if (purpose == null && edge != HolderTree.NO_EDGE && tree.isOfTheEngine(edge)) {
                boolean isWeakTable = graph.hold(edge) == Hold.ENGINE && graph.block(node) instanceof PhpArray;
                purpose = isWeakTable ? "tables of weak references" : LITERALS;
            }
            if (purpose == null && literals.get(node) && heap.isBlock(node)) {
                purpose = LITERALS;
            }
            if (purpose != null) {
                belowCode.put(node, purpose);
                engine.addFor(purpose, heap.ownBytes(node), Origin.UNRECORDED);
            } else if (heap.isBlock(node)) {
                owners[node] = node;
                bytes[node] = heap.ownBytes(node);
                blocks.add(node);
            } else if (owners[parent] != HeapGraph.ROOT) {
                owners[node] = owners[parent];
                bytes[owners[node]] += heap.ownBytes(node);
            } else if (heap.ownBytes(node) > 0) {
                engine.addFor(purposeOfTable(edge), heap.ownBytes(node), lastGrowthOf(node));
            }
        }
    }

    /** The arrays and strings of compiled code. They stay the code's whoever else holds them, since no one else can free them. */
    private BitSet findLiterals() {
        BitSet literals = new BitSet();
        IntList edges = new IntList();
        tree.edgesOfCode().stream().forEach(edges::add);
        for (int i = 0; i < edges.size(); i++) {
            heap.progress().step();
            int node = graph.target(edges.get(i));
            Block block = graph.block(node);
            if (!literals.get(node) && (block instanceof PhpArray || block instanceof PhpString)) {
                literals.set(node);
                IntStream.range(heap.firstEdge(node), heap.endEdge(node)).forEach(edges::add);
            }
        }
        return literals;
    }

    private String purposeOfTable(int edge) {
        Kind kind = edge == HolderTree.NO_EDGE ? null : graph.kind(edge);
        if (kind == Kind.SYMBOL_TABLE) {
            return "the table of global variables";
        }
        if (kind == Kind.STATIC_TABLE) {
            return "tables of static variables";
        }
        return kind == null || graph.name(edge) == null
                ? "other tables"
                : graph.name(edge).toString();
    }

    /** Gives each block its shape. One that has a shape from earlier keeps it, even if another path is shorter by now. */
    void findShapes(Shape root, IntFunction<@Nullable Shape> earlier) {
        Map<Lookup, Shape> known = new HashMap<>();
        shapes[HeapGraph.ROOT] = root;
        for (int i = 1; i < tree.order().size(); i++) {
            heap.progress().step();
            int node = tree.order().get(i);
            boolean isBlock = owners[node] == node;
            shapes[node] = isBlock ? earlier.apply(node) : null;
            if (shapes[node] == null && (isBlock || heap.firstEdge(node) < heap.endEdge(node))) {
                // Any function that takes an array by reference leaves a reference on its path.
                int place = heap.isOfType(tree.parent(node), Type.REFERENCE) ? tree.parent(node) : node;
                int edge = tree.edge(place);
                Lookup lookup = new Lookup(
                        shapes[tree.parent(place)],
                        edge == HolderTree.NO_EDGE || !isNamed(edge) ? null : graph.name(edge),
                        edge != HolderTree.NO_EDGE && graph.kind(edge) == Kind.KEY,
                        isBlock ? heap.kind(node) : WholeHeap.NO_KIND);
                shapes[node] = known.get(lookup);
                if (shapes[node] == null) {
                    shapes[node] = shapeFor(lookup);
                    known.put(lookup, shapes[node]);
                }
            }
        }
    }

    private Shape shapeFor(Lookup lookup) {
        return lookup.holder()
                .then(new Shape.Link(
                        lookup.name() == null ? "" : lookup.name().toString(),
                        lookup.isKey(),
                        lookup.kind() == WholeHeap.NO_KIND ? null : heap.kinds().get(lookup.kind())));
    }

    /** Whether an edge's name is written in the program, as a variable's is, rather than being data. */
    private boolean isNamed(int edge) {
        return switch (graph.kind(edge)) {
            case ELEMENT -> isTableOfVariables(graph.source(edge));
            case KEY, CONSTANT -> false;
            default -> true;
        };
    }

    private boolean isTableOfVariables(int node) {
        if (!heap.isTable(node) || tree.edge(node) == HolderTree.NO_EDGE) {
            return false;
        }
        Kind kind = graph.kind(tree.edge(node));
        return (kind == Kind.SYMBOL_TABLE || kind == Kind.STATIC_TABLE) && length(node) <= MAX_NAMED_VARIABLES;
    }

    /** By kind and line. */
    Listing<HeapDiff.Garbage> garbage() {
        record Sort(BlockKind kind, Origin origin) {}
        Map<Sort, Tally> tallies = new LinkedHashMap<>();
        for (int node = HeapGraph.ROOT + 1; node < heap.size(); node++) {
            if (!retention.isLive(node) && heap.isBlock(node)) {
                heap.progress().step();
                Sort sort = new Sort(heap.kinds().get(heap.kind(node)), origin(node));
                tallies.computeIfAbsent(sort, unknown -> new Tally()).add(1, bytesWithParts(node));
            }
        }
        return Listing.of(
                tallies.entrySet(),
                entry -> entry.getValue(),
                entry -> new HeapDiff.Garbage(
                        entry.getKey().kind(),
                        entry.getValue().count(),
                        entry.getValue().bytes(),
                        entry.getKey().origin()));
    }

    private long bytesWithParts(int garbage) {
        long sum = heap.ownBytes(garbage);
        for (int edge = heap.firstEdge(garbage); edge < heap.endEdge(garbage); edge++) {
            int target = graph.target(edge);
            if (!heap.isBlock(target) && graph.block(target) instanceof PhpArray && !retention.isLive(target)) {
                sum += bytesWithParts(target);
            }
        }
        return sum;
    }

    Retention retention() {
        return retention;
    }

    WholeHeap heap() {
        return heap;
    }

    HolderTree tree() {
        return tree;
    }

    EngineMemory engine() {
        return engine;
    }

    /** The live ones, each after its holder. */
    IntList blocks() {
        return blocks;
    }

    /** A block itself, or the one whose table a node is; otherwise the VM. */
    int blockAtOrAbove(int node) {
        return owners[node];
    }

    /** The block that is above another in the tree, or the VM. */
    int holder(int block) {
        return owners[tree.parent(block)];
    }

    long bytes(int block) {
        return bytes[block];
    }

    Shape shape(int block) {
        return shapes[block];
    }

    int address(int block) {
        return graph.block(block).address();
    }

    /** The elements of an array, the bytes of a string or the live keys of a WeakMap; otherwise 0. */
    int length(int node) {
        if (heap.isBlock(node) && heap.kinds().get(heap.kind(node)).isWeakMap()) {
            return (int) IntStream.range(heap.firstEdge(node), heap.endEdge(node))
                    .filter(edge -> graph.hold(edge) == Hold.WEAK_POINTER && retention.isLive(graph.target(edge)))
                    .count();
        }
        Block block = graph.block(node);
        return block instanceof PhpArray array ? array.count() : block instanceof PhpString text ? text.length() : 0;
    }

    /** Whether it was made during the recording. */
    boolean isNew(int block) {
        return recording.isNew(address(block));
    }

    Origin origin(int block) {
        return origins.of(recording.siteOf(address(block)));
    }

    /** The line that last gave a node memory, if one has since the mark. */
    Origin lastGrowthOf(int node) {
        return origins.of(LatestAllocation.of(graph.block(node), recording));
    }
}
