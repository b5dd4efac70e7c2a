package zvalbook.inspect.dump;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.Heap;
import zvalbook.inspect.dump.DumpNode.Attachment;
import zvalbook.inspect.dump.DumpNode.Counted;
import zvalbook.inspect.dump.DumpNode.EnginePart;
import zvalbook.inspect.dump.DumpNode.Group;
import zvalbook.inspect.dump.DumpNode.RunningCall;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Progress;
import zvalbook.inspect.graph.SelectedFrame;
import zvalbook.inspect.retained.Retention;
import zvalbook.inspect.retained.WholeHeap;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.frames.Frame;

/**
 * The heap for a viewer that finds dominators itself. The strong edges between live nodes are those that {@link Retention}
 * goes by, so the viewer comes to the same retained sizes, and the own sizes add up to memory_get_usage(). Node 0 leads to
 * the roots in groups, and a table is merged into its owner. It is valid until PHP code runs again.
 */
public final class HeapDump {
    /** No edge of the {@link HeapGraph}. */
    public static final int NONE = -1;

    private final Vm vm;
    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final DumpIds ids;

    /** The nodes that have no counterpart in the graph. They come first. */
    private final List<DumpNode> roots = new ArrayList<>(List.of(Group.values()));

    /** The nodes of the graph that follow them, and for each node of the graph its number here, or 0. */
    private final IntList graphNodes = new IntList();

    private final IntList numbers = new IntList();
    private final long[] ownBytes;
    private final IntList firstEdges = new IntList();

    private final IntList targets = new IntList();
    private final IntList origins = new IntList();
    private final IntList tables = new IntList();
    private final BitSet weak = new BitSet();

    public HeapDump(Vm vm) {
        this.vm = vm;
        graph = new HeapGraph(vm, Progress.of(vm)::step, Integer.MAX_VALUE);
        retention = new Retention(vm, graph);
        heap = retention.heap();
        ids = DumpIds.of(vm);
        Map<DumpNode, IntList> rootEdges = groupRootEdges();
        roots.addAll(List.of(EnginePart.values()));
        rootEdges.keySet().stream().filter(RunningCall.class::isInstance).forEach(roots::add);
        numberNodes();
        ownBytes = new long[nodeCount()];
        for (int node = 0; node < nodeCount(); node++) {
            firstEdges.add(edgeCount());
            if (node < roots.size()) {
                linkRoot(roots.get(node));
                rootEdges.getOrDefault(roots.get(node), new IntList()).stream().forEach(this::addWithTable);
            } else {
                addGraphNode(node);
            }
        }
        firstEdges.add(edgeCount());
        sizeEngineParts();
    }

    /** Its edges have the labels. */
    public HeapGraph graph() {
        return graph;
    }

    public int nodeCount() {
        return roots.size() + graphNodes.size();
    }

    public int edgeCount() {
        return targets.size();
    }

    public DumpNode node(int node) {
        if (node < roots.size()) {
            return roots.get(node);
        }
        int source = graphNodeOf(node);
        if (graph.isCode(source) || heap.isTable(source)) {
            return graph.isCode(source) ? Attachment.CLOSURE_CODE : Attachment.TABLE;
        }
        return new Counted(graph.block(source), !retention.isLive(source));
    }

    /** Odd for a block, which has it in all dumps of its VM. V8 has odd ids for objects, and DevTools rely on that. */
    public long id(int node) {
        return node(node) instanceof Counted counted ? 2L * ids.numberOf(counted.block()) + 1 : 2L * (node + 1);
    }

    public long ownBytes(int node) {
        return ownBytes[node];
    }

    /** The edges of one node end where those of the next begin. */
    public int firstEdge(int node) {
        return firstEdges.get(node);
    }

    public int target(int edge) {
        return targets.get(edge);
    }

    /** Whether it keeps nothing alive: it is a weak pointer, a WeakMap's hold on a value, or a count from garbage. */
    public boolean isWeak(int edge) {
        return weak.get(edge);
    }

    /** The edge of the graph that it stands for; {@link #NONE} if it only leads from a group to a member. */
    public int origin(int edge) {
        return origins.get(edge);
    }

    /** If it comes from a merged table, the edge of the graph that leads to that; else {@link #NONE}. */
    public int table(int edge) {
        return tables.get(edge);
    }

    /** The id of the other node that a WeakMap's value needs, given an {@link #origin} that has one. */
    public long partnerId(int origin) {
        return id(numbers.get(graph.partner(origin)));
    }

    /** The number of strings, arrays, objects, references and resources on the heap, garbage included. */
    public long blockCount() {
        return graphNodes.stream().filter(heap::isBlock).count();
    }

    private int graphNodeOf(int node) {
        return graphNodes.get(node - roots.size());
    }

    private Map<DumpNode, IntList> groupRootEdges() {
        Map<DumpNode, IntList> groups = new LinkedHashMap<>();
        graph.edges(HeapGraph.ROOT).filter(retention::keeps).forEach(edge -> groups.computeIfAbsent(
                        groupOf(edge), group -> new IntList())
                .add(edge));
        return groups;
    }

    private DumpNode groupOf(int edge) {
        Frame frame = graph.frame(edge);
        if (frame != null) {
            // While top-level code runs, the globals that it names are in its frame.
            boolean isGlobal = graph.kind(edge) == Kind.VARIABLE && SelectedFrame.isGlobal(frame);
            return isGlobal ? Group.GLOBALS : new RunningCall(frame);
        }
        return switch (graph.kind(edge)) {
            case SYMBOL_TABLE -> Group.GLOBALS;
            case STATIC_PROPERTY, STATIC_TABLE -> Group.STATICS;
            case CONSTANT -> Group.CONSTANTS;
            case LITERAL, DEFAULT -> Group.CODE;
            default -> Group.ENGINE;
        };
    }

    /** Code that no closure keeps is left out: the VM lists its values anyway. */
    private void numberNodes() {
        BitSet merged = new BitSet();
        IntStream.range(0, heap.edgeCount())
                .filter(this::merges)
                .map(graph::target)
                .forEach(merged::set);
        for (int node = HeapGraph.ROOT + 1; node < heap.size(); node++) {
            if (!merged.get(node) && (retention.isLive(node) || !graph.isCode(node))) {
                numbers.set(node, nodeCount());
                graphNodes.add(node);
            }
        }
    }

    private boolean merges(int edge) {
        return graph.hold(edge) == Hold.TABLE && heap.isTable(graph.target(edge)) && isStrong(edge);
    }

    private boolean isStrong(int edge) {
        return retention.keeps(edge)
                || (!retention.isLive(graph.source(edge))
                        && !retention.isLive(graph.target(edge))
                        && !graph.isCode(graph.source(edge))
                        && graph.hold(edge) != Hold.WEAK_POINTER);
    }

    /** Whether an edge from a live node only repeats a count that another edge stands for. */
    private boolean isRepeated(int edge) {
        return retention.isLive(graph.source(edge))
                && !retention.keeps(edge)
                && graph.hold(edge) != Hold.WEAK_POINTER
                && !graph.hasPartner(edge);
    }

    private void linkRoot(DumpNode root) {
        if (root == Group.TOP) {
            linkRoots(member -> member instanceof Group && member != Group.TOP);
        } else if (root == Group.CALLS) {
            linkRoots(RunningCall.class::isInstance);
        } else if (root == Group.CODE || root == Group.ENGINE) {
            linkRoots(member ->
                    member instanceof EnginePart && (member == EnginePart.CODE_ESTIMATE) == (root == Group.CODE));
        } else if (root == Group.STRANDED) {
            graphNodes.stream().filter(retention::isStranded).map(numbers::get).forEach(this::link);
        } else if (root == Group.GARBAGE) {
            linkGarbage();
        }
    }

    private void linkRoots(Predicate<DumpNode> isMember) {
        IntStream.range(0, roots.size())
                .filter(node -> isMember.test(roots.get(node)))
                .forEach(this::link);
    }

    /** One link to each piece, so that the retained sizes within it still tell something. */
    private void linkGarbage() {
        BitSet reached = new BitSet();
        IntList waiting = new IntList();
        graphNodes.stream()
                .filter(node -> !retention.isLive(node) && !reached.get(node))
                .forEach(start -> {
                    link(numbers.get(start));
                    waiting.add(start);
                    while (waiting.size() > 0) {
                        int node = waiting.removeLast();
                        if (!reached.get(node)) {
                            reached.set(node);
                            graph.edges(node)
                                    .filter(this::isStrong)
                                    .map(graph::target)
                                    .forEach(waiting::add);
                        }
                    }
                });
    }

    private void addGraphNode(int node) {
        int source = graphNodeOf(node);
        ownBytes[node] = heap.ownBytes(source);
        for (int edge = heap.firstEdge(source); edge < heap.endEdge(source); edge++) {
            ownBytes[node] += addWithTable(edge);
        }
    }

    /** Adds an edge of the graph, or in its place those of the table that it leads to. Returns the bytes of that table. */
    private long addWithTable(int edge) {
        if (!merges(edge)) {
            add(edge, NONE);
            return 0;
        }
        graph.edges(graph.target(edge)).forEach(entry -> add(entry, edge));
        return heap.ownBytes(graph.target(edge));
    }

    private void add(int edge, int table) {
        heap.progress().step();
        int target = numbers.get(graph.target(edge));
        if (target != 0 && !isRepeated(edge)) {
            weak.set(edgeCount(), !isStrong(edge));
            append(target, edge, table);
        }
    }

    private void link(int target) {
        append(target, NONE, NONE);
    }

    private void append(int target, int origin, int table) {
        targets.add(target);
        origins.add(origin);
        tables.add(table);
    }

    private void sizeEngineParts() {
        Heap memory = vm.heap();
        setBytes(EnginePart.CODE_ESTIMATE, memory.code().bytes());
        setBytes(EnginePart.VM_STACK, vm.stack().bytes());
        setBytes(EnginePart.OBJECT_STORE, memory.objects().bytes());
        setBytes(
                EnginePart.REST,
                Math.max(0, memory.allocator().used() - Arrays.stream(ownBytes).sum()));
    }

    private void setBytes(EnginePart part, long bytes) {
        ownBytes[roots.indexOf(part)] = bytes;
    }
}
