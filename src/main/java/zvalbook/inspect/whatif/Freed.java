package zvalbook.inspect.whatif;

import java.util.List;
import java.util.stream.IntStream;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.snapshot.Amount;

/**
 * What would be freed, by kind, the largest share first.
 *
 * @param amount by how much memory_get_usage() would drop
 * @param destructors the classes whose PHP code would run on the way, and might keep or free more
 */
public record Freed(Amount amount, List<Share> shares, List<String> destructors) {
    public static final Freed NOTHING = new Freed(Amount.NONE, List.of(), List.of());

    public Freed {
        shares = List.copyOf(shares);
        destructors = List.copyOf(destructors);
    }

    /** What would go at once if some edges let go of their counts. An edge to a WeakMap's value must come with its twin. */
    public static Freed byCutting(HeapGraph graph, IntStream edges) {
        SimulatedHeap heap = new SimulatedHeap(graph);
        edges.forEach(heap::cut);
        return heap.takeFreed();
    }

    /**
     * The blocks of one type, with their storage and tables.
     *
     * @param className that of objects; otherwise empty
     */
    public record Share(Type type, String className, int blocks, long bytes) {}
}
