package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.Bins;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Superglobals;

/** Notes, during a {@link HeapWalk}, the largest allocations and the bytes below each root. */
final class RootTotals implements HeapWalk.Observer {
    private static final int MAX_LARGEST = 10;
    private static final int MAX_KEEPERS = 10;
    private static final Set<String> STANDARD_STREAMS = Set.of("STDIN", "STDOUT", "STDERR");

    private final Heap heap;
    private final BlockNumbers numbers;
    private final List<Found> large = new ArrayList<>();
    private final Map<Link, long[]> bytesByRoot = new LinkedHashMap<>();
    private long engineBytes;
    private long garbageBytes;

    private record Found(int address, long bytes, @Nullable Link owner, String purpose) {}

    RootTotals(Heap heap, BlockNumbers numbers) {
        this.heap = heap;
        this.numbers = numbers;
    }

    @Override
    public void allocated(int address, @Nullable Link owner, String purpose) {
        long bytes = heap.allocator().usedBy(address);
        if (bytes > Bins.LARGEST) {
            large.add(new Found(address, heap.allocator().sizeOf(address), owner, purpose));
        }
        if (purpose.equals(CodeMemory.PURPOSE)) {
            return;
        }
        if (owner == null || isOfTheEngine(owner.origin)) {
            engineBytes += bytes;
        } else if (owner.isInGarbage()) {
            garbageBytes += bytes;
        } else {
            bytesByRoot.computeIfAbsent(owner.origin, root -> new long[1])[0] += bytes;
        }
    }

    int largeCount() {
        return large.size();
    }

    List<HeapMap.Allocation> largest(Routes routes) {
        return large.stream()
                .sorted(Comparator.comparingLong(Found::bytes).reversed())
                .limit(MAX_LARGEST)
                .map(found -> describe(found, routes))
                .toList();
    }

    List<HeapMap.Keeper> greatest(Routes routes, long freedTreeBytes) {
        Stream<HeapMap.Keeper> roots = bytesByRoot.entrySet().stream()
                .sorted(Comparator.comparingLong(root -> -root.getValue()[0]))
                .limit(MAX_KEEPERS)
                .map(root -> new HeapMap.Keeper(routes.along(root.getKey()), false, root.getValue()[0]));
        Stream<HeapMap.Keeper> others = Stream.of(
                new HeapMap.Keeper(null, true, garbageBytes),
                new HeapMap.Keeper(null, false, engineBytes - freedTreeBytes));
        return Stream.concat(roots, others)
                .filter(keeper -> keeper.bytes() > 0)
                .sorted(Comparator.comparingLong(HeapMap.Keeper::bytes).reversed())
                .toList();
    }

    private HeapMap.Allocation describe(Found found, Routes routes) {
        Link link = found.owner();
        Link owner = (link != null && link.isTable) ? link.from : link;
        return new HeapMap.Allocation(
                found.bytes(),
                Allocator.chunkOf(found.address()),
                owner == null ? null : ValueSketch.of(heap, numbers, owner.target),
                link == null ? null : routes.along(link),
                found.purpose());
    }

    /** The VM's own tables, and the variables and constants that are there before the first line runs. */
    private static boolean isOfTheEngine(Link root) {
        return switch (root.role()) {
            case VARIABLE -> root.name != null && Superglobals.isPredefined(root.name.toString());
            case CONSTANT -> STANDARD_STREAMS.contains(root.name.toString());
            case ENGINE -> root.isTable;
            default -> false;
        };
    }
}
