package zvalbook.inspect.graph;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.heap.alloc.Occupancy;
import zvalbook.inspect.graph.HeapGraph.LargeAllocation;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;

/**
 * Where the heap's bytes are, and who keeps the largest blocks.
 *
 * @param largest the largest of the blocks that are too large for a bin
 * @param largeCount the number of all such blocks that were found
 * @param complete whether the heap was small enough to find every block
 */
public record HeapMap(Usage usage, Occupancy occupancy, List<Allocation> largest, int largeCount, boolean complete) {
    private static final int MAX_ROWS = 10;

    public HeapMap {
        largest = List.copyOf(largest);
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

    /** The search must have gone on into the garbage. */
    public static HeapMap of(ShortestPaths paths, BlockNumbers numbers) {
        Allocator allocator = paths.graph().heap().allocator();
        CodeMemory code = paths.graph().heap().code();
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
}
