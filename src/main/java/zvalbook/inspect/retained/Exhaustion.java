package zvalbook.inspect.retained;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.JavaHeap;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Progress;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.calls.PhpFunction;
import zvalbook.vm.runtime.frames.Frame;

/**
 * What filled the heap at the moment when a request for more was refused.
 *
 * @param asked the bytes of that request
 * @param real memory_get_usage(true), which is what the limit bounds
 * @param tree null if Java had no room to search
 * @param kinds the live blocks
 */
public record Exhaustion(
        long asked,
        long used,
        long real,
        Calls calls,
        @Nullable RootTree tree,
        List<KindTotal> kinds) {
    /** What the search takes of Java's heap for an edge that leads to a node of its own, with room for arrays to grow. */
    private static final int JAVA_BYTES_PER_EDGE = 220;

    /** Nothing that has an edge takes less of PHP's heap. */
    private static final int PHP_BYTES_PER_EDGE = 16;

    /** A search of fewer edges than this would say nothing. */
    private static final int LEAST_EDGES = 10_000;

    /**
     * The stack.
     *
     * @param commonest the function with the most frames, and {@code repeats} their number
     * @param builtin the one that was running, or the empty string
     */
    public record Calls(int depth, String commonest, int repeats, String builtin) {}

    /** For {@link Allocator#watchNextRefusal}. */
    public static Exhaustion of(Vm vm, BlockNumbers numbers, long asked) {
        Allocator allocator = vm.heap().allocator();
        Calls calls = callsOf(vm);
        try {
            Optional<Retention> retention = searchWithinRoom(vm);
            if (retention.isPresent()) {
                return new Exhaustion(
                        asked,
                        allocator.used(),
                        allocator.realUsed(),
                        calls,
                        RootTree.of(retention.get(), numbers),
                        KindTotal.of(retention.get().heap(), retention.get()::isLive));
            }
        } catch (OutOfMemoryError noRoomInJava) {
            // The search has changed nothing, and all its memory is free again for the recovery.
        }
        return new Exhaustion(asked, allocator.used(), allocator.realUsed(), calls, null, List.of());
    }

    private static Optional<Retention> searchWithinRoom(Vm vm) {
        long most = Math.min(HeapGraph.MAX_EDGES, vm.heap().allocator().used() / PHP_BYTES_PER_EDGE);
        long edges = JavaHeap.roomFor(most * JAVA_BYTES_PER_EDGE) / JAVA_BYTES_PER_EDGE;
        int limit = edges == most ? HeapGraph.MAX_EDGES : (int) edges;
        return limit < LEAST_EDGES
                ? Optional.empty()
                : Optional.of(new Retention(vm, new HeapGraph(vm, Progress.of(vm)::step, limit)));
    }

    private static Calls callsOf(Vm vm) {
        // A closure is a function of its own each time that it is made, so frames are counted by their code.
        Map<Object, int[]> counts = new HashMap<>();
        PhpFunction commonest = null;
        int repeats = 0;
        int depth = 0;
        for (Frame frame = vm.stack().top; frame != null; frame = frame.caller) {
            depth++;
            int count = ++counts.computeIfAbsent(frame.routine, routine -> new int[1])[0];
            if (count > repeats) {
                repeats = count;
                commonest = frame.function;
            }
        }
        Frame top = vm.stack().top;
        return new Calls(
                depth,
                commonest == null ? "" : commonest.readableName(),
                repeats,
                top != null && top.function.isBuiltin() ? top.function.readableName() : "");
    }
}
