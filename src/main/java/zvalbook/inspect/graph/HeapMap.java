package zvalbook.inspect.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Occupancy;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Vm;

/**
 * Where the heap's bytes are, and who keeps them.
 *
 * @param largest the largest of the blocks that are too large for a bin
 * @param largeCount the number of all such blocks that were found
 * @param keepers the roots that lead to the most bytes
 * @param complete whether the heap was small enough to find the keeper of every block
 */
public record HeapMap(
        Usage usage,
        Occupancy occupancy,
        List<Allocation> largest,
        int largeCount,
        List<Keeper> keepers,
        boolean complete) {
    public HeapMap {
        largest = List.copyOf(largest);
        keepers = List.copyOf(keepers);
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
    public record Keeper(@Nullable Route route, boolean isGarbage, long bytes) {}

    public static HeapMap of(Vm vm, BlockNumbers numbers) {
        Allocator allocator = vm.heap().allocator();
        RootTotals keepers = new RootTotals(vm.heap(), numbers);
        HeapWalk survey = new HeapWalk(vm, keepers, List.of());
        survey.walkRoots();
        survey.walkGarbage();
        Routes routes = new Routes(vm.heap(), numbers, survey);
        return new HeapMap(
                new Usage(
                        allocator.used(),
                        allocator.realUsed(),
                        allocator.peak(),
                        allocator.realPeak(),
                        allocator.limit(),
                        vm.heap().code().bytes(),
                        vm.heap().code().freedTreeBytes()),
                allocator.occupancy(),
                keepers.largest(routes),
                keepers.largeCount(),
                keepers.greatest(routes, vm.heap().code().freedTreeBytes()),
                !survey.isCut());
    }
}
