package zvalbook.inspect.retained;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import zvalbook.heap.Type;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Superglobals;

/**
 * The tree of retained bytes from the roots. Its rows and its other figures add up to {@code used}.
 *
 * @param otherRoots the bytes of the top rows that are not shown
 * @param structures those of the engine that have grown large, such as its stack, by what they are for
 * @param engine the rest of what PHP keeps for itself
 * @param code the estimate of compiled code
 * @param unlisted what no block or structure lists: the working memory of a builtin, or what a search did not get to
 */
public record RootTree(
        List<RetainedRow> rows,
        long otherRoots,
        List<KindTotal> garbage,
        Map<String, Long> structures,
        long engine,
        long code,
        long unlisted,
        long used,
        boolean complete) {
    private static final int MAX_ROOTS = 10;
    private static final Set<String> STANDARD_STREAMS = Set.of("STDIN", "STDOUT", "STDERR");

    /** What PHP holds for a script is worth a row from this size on. */
    private static final long NOTABLE_VALUE_BYTES = 16 << 10;

    /** One page of the VM stack, which is the largest structure that PHP starts with. */
    private static final long USUAL_STRUCTURE_BYTES = 256 << 10;

    public static RootTree of(Retention retention, BlockNumbers numbers) {
        Grouping grouping = new Grouping(retention, numbers);
        WholeHeap heap = retention.heap();
        Dominators dominators = retention.dominators();
        IntList roots = new IntList();
        addScriptsRoots(grouping, HeapGraph.ROOT, roots);
        long ofScript = roots.stream().mapToLong(dominators::bytes).sum();
        long leastBytes = Math.max(1, ofScript / RowChooser.PARTS);
        Branch trunk = Branch.empty(grouping, leastBytes);
        roots.stream().forEach(trunk::adopt);
        List<RetainedRow> rows = new RowChooser(
                        grouping, trunk.children().stream().limit(MAX_ROOTS).toList(), leastBytes)
                .rows();

        CodeMemory code = heap.graph().heap().code();
        long used = heap.graph().heap().allocator().used();
        long live = dominators.bytes(HeapGraph.ROOT) - code.freedTreeBytes();
        List<KindTotal> garbage = retention.garbage();
        Map<String, Long> structures = largeStructures(heap.graph());
        return new RootTree(
                rows,
                ofScript - rows.stream().mapToLong(RetainedRow::bytes).sum(),
                garbage,
                structures,
                live
                        - ofScript
                        - structures.values().stream()
                                .mapToLong(Long::longValue)
                                .sum(),
                code.bytes(),
                used - code.bytes() - live - KindTotal.bytesIn(garbage),
                used,
                !heap.isCut());
    }

    /** Looks through the tables of variables. */
    private static void addScriptsRoots(Grouping grouping, int holder, IntList roots) {
        WholeHeap heap = grouping.retention().heap();
        Dominators dominators = grouping.retention().dominators();
        for (int node = dominators.firstChild(holder); node != Dominators.NONE; node = dominators.nextSibling(node)) {
            if (heap.isTable(node) || heap.graph().isCode(node)) {
                addScriptsRoots(grouping, node, roots);
            } else if (dominators.bytes(node) >= NOTABLE_VALUE_BYTES || !isOfTheEngine(grouping, node)) {
                roots.add(node);
            }
        }
    }

    /** Whether only compiled code, PHP's own records, or what is there before the first line runs, hold a node. */
    private static boolean isOfTheEngine(Grouping grouping, int node) {
        WholeHeap heap = grouping.retention().heap();
        IntPredicate isEngines = edge -> isEnginesEdge(heap, edge);
        // $argv is also an element of $_SERVER.
        return isHeldOnlyBy(
                isEngines.or(edge -> heap.isOfType(heap.graph().source(edge), Type.ARRAY)
                        && isHeldOnlyBy(isEngines, grouping, heap.graph().source(edge))),
                grouping,
                node);
    }

    private static boolean isHeldOnlyBy(IntPredicate holders, Grouping grouping, int node) {
        IncomingEdges incoming = grouping.retention().incoming();
        for (int i = incoming.first(node); i < incoming.end(node); i++) {
            if (grouping.isFromOutside(incoming.edge(i)) && !holders.test(incoming.edge(i))) {
                return false;
            }
        }
        return !grouping.retention().isStranded(node);
    }

    private static boolean isEnginesEdge(WholeHeap heap, int edge) {
        HeapGraph graph = heap.graph();
        int source = graph.source(edge);
        if (heap.kind(source) != WholeHeap.NO_KIND) {
            return false;
        }
        return switch (graph.kind(edge)) {
            case ELEMENT, VARIABLE ->
                graph.name(edge) != null
                        && Superglobals.isPredefined(graph.name(edge).toString());
            case CONSTANT -> STANDARD_STREAMS.contains(graph.name(edge).toString());
            case KEY, LITERAL, DEFAULT -> true;
            case INTERNAL -> !heap.isOfType(graph.target(edge), Type.OBJECT);
            default -> false;
        };
    }

    private static Map<String, Long> largeStructures(HeapGraph graph) {
        Allocator allocator = graph.heap().allocator();
        Map<String, Long> bytes = new LinkedHashMap<>();
        for (HeapGraph.LargeAllocation large : graph.largeAllocations()) {
            if (large.node() == HeapGraph.ROOT) {
                bytes.merge(large.purpose(), allocator.usedBy(large.address()), Long::sum);
            }
        }
        bytes.keySet().removeAll(Set.of("", CodeMemory.PURPOSE));
        bytes.values().removeIf(sum -> sum <= USUAL_STRUCTURE_BYTES);
        return bytes;
    }
}
