package zvalbook.inspect.graph;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges.Kind;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.heap.alloc.Occupancy;
import zvalbook.inspect.graph.HeapGraph.LargeAllocation;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Superglobals;
import zvalbook.vm.Vm;

/**
 * Where the heap's bytes are, and who keeps them.
 *
 * @param largest the largest of the blocks that are too large for a bin
 * @param largeCount the number of all such blocks that were found
 * @param totals the roots that lead to the most bytes
 * @param complete whether the heap was small enough to find the root of every block
 */
public record HeapMap(
        Usage usage,
        Occupancy occupancy,
        List<Allocation> largest,
        int largeCount,
        List<RootTotal> totals,
        boolean complete) {
    private static final int MAX_ROWS = 10;
    private static final Set<String> STANDARD_STREAMS = Set.of("STDIN", "STDOUT", "STDERR");

    public HeapMap {
        largest = List.copyOf(largest);
        totals = List.copyOf(totals);
    }

    /**
     * What memory_get_usage() and memory_get_peak_usage() return, with and without their argument.
     *
     * @param limit {@link Long#MAX_VALUE} if there is none
     * @param code the part of {@code used} that is an estimate of compiled code
     * @param freedTrees what constant expressions have given back of the baseline or of that code
     */
    public record Usage(long used, long real, long peak, long realPeak, long limit, long code, long freedTrees) {}

    /**
     * A large or a huge block.
     *
     * @param owner the value that it is or belongs to; null if it is the engine's own
     * @param purpose what the engine has it for, if it says so
     */
    public record Allocation(
            long bytes,
            int chunk,
            @Nullable ValueSketch owner,
            @Nullable Route route,
            String purpose) {}

    /**
     * A root, with the bytes of the blocks to which it is the nearest.
     *
     * @param route null for all garbage together, and for the engine
     */
    public record RootTotal(@Nullable Route route, boolean isGarbage, long bytes) {}

    public static HeapMap of(Vm vm, BlockNumbers numbers) {
        Allocator allocator = vm.heap().allocator();
        CodeMemory code = vm.heap().code();
        ShortestPaths paths = new ShortestPaths(new HeapGraph(vm)).withGarbage();
        Routes routes = new Routes(paths, numbers);
        return new HeapMap(
                new Usage(
                        allocator.used(),
                        allocator.realUsed(),
                        allocator.peak(),
                        allocator.realPeak(),
                        allocator.limit(),
                        code.bytes(),
                        code.freedTreeBytes()),
                allocator.occupancy(),
                largest(paths.graph(), routes),
                paths.graph().largeAllocations().size(),
                totals(paths, routes),
                !paths.isCut());
    }

    /** Of equal size, the VM's tables come first, and then what is nearer to a root. */
    private static List<Allocation> largest(HeapGraph graph, Routes routes) {
        Allocator allocator = graph.heap().allocator();
        return graph.largeAllocations().stream()
                .sorted(Comparator.comparingLong((LargeAllocation large) -> -allocator.sizeOf(large.address()))
                        .thenComparing(large ->
                                large.node() == HeapGraph.ROOT || routes.owner(large.node()) != HeapGraph.ROOT))
                .limit(MAX_ROWS)
                .map(large -> new Allocation(
                        allocator.sizeOf(large.address()),
                        Allocator.chunkOf(large.address()),
                        routes.sketch(routes.owner(large.node())),
                        routes.to(large.node()),
                        large.purpose()))
                .toList();
    }

    private static List<RootTotal> totals(ShortestPaths paths, Routes routes) {
        long engine = -paths.graph().heap().code().freedTreeBytes();
        long garbage = 0;
        Map<Integer, Long> named = bytesByRoot(paths);
        for (int root : List.copyOf(named.keySet())) {
            if (root != HeapGraph.ROOT && paths.via(root) < 0) {
                garbage += named.remove(root);
            } else if (root == HeapGraph.ROOT || isOfTheEngine(paths.graph(), routes, paths.via(root))) {
                engine += named.remove(root);
            }
        }
        Stream<RootTotal> roots = named.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MAX_ROWS)
                .map(root -> new RootTotal(routes.to(root.getKey()), false, root.getValue()));
        return Stream.concat(roots, Stream.of(new RootTotal(null, true, garbage), new RootTotal(null, false, engine)))
                .filter(total -> total.bytes() > 0)
                .sorted(Comparator.comparingLong(RootTotal::bytes).reversed())
                .toList();
    }

    /** Charges each node to the first on its path that has a name: a variable, say, not the table of all variables. */
    private static Map<Integer, Long> bytesByRoot(ShortestPaths paths) {
        HeapGraph graph = paths.graph();
        IntList roots = new IntList();
        Map<Integer, Long> bytes = new LinkedHashMap<>();
        paths.visited().forEach(node -> {
            int holder = paths.via(node) < 0 ? HeapGraph.ROOT : graph.source(paths.via(node));
            boolean isNamed = holder == HeapGraph.ROOT
                    || (paths.isTable(holder)
                            && graph.source(paths.via(holder)) == HeapGraph.ROOT
                            && graph.kind(paths.via(holder)) != Kind.INTERNAL);
            roots.set(node, isNamed ? node : roots.get(holder));
            bytes.merge(roots.get(node), graph.ownBytes(node), Long::sum);
        });
        return bytes;
    }

    /** The VM's own tables, and the variables and constants that are there before the first line runs. */
    private static boolean isOfTheEngine(HeapGraph graph, Routes routes, int edge) {
        return switch (routes.role(edge)) {
            case VARIABLE ->
                graph.name(edge) != null
                        && Superglobals.isPredefined(graph.name(edge).toString());
            case CONSTANT -> STANDARD_STREAMS.contains(graph.name(edge).toString());
            case ENGINE -> graph.hold(edge) == Hold.TABLE;
            default -> false;
        };
    }
}
