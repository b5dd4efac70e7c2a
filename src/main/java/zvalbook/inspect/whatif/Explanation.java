package zvalbook.inspect.whatif;

import java.util.List;
import java.util.function.Predicate;
import zvalbook.heap.Block;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.graph.ValueHolders;
import zvalbook.inspect.graph.ValuePath;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;
import zvalbook.vm.Vm;

/**
 * Why the value at a path has its refcount, and what would become of it without that name.
 *
 * @param values the value in the zval, with its holders; if this is a reference, its target follows
 */
public record Explanation(String path, List<ValueHolders> values, UnsetPrediction unset) {
    public Explanation {
        values = List.copyOf(values);
    }

    /** Explains a path in Latin-1, which must lead somewhere. */
    public static Explanation of(Vm vm, BlockNumbers numbers, String path) {
        List<Stop> stops = ValuePath.stops(vm, numbers, path);
        List<ValueHolders> values = holdersOf(new HeapGraph(vm), numbers, stops.get(stops.size() - 1));
        return new Explanation(path, values, UnsetPrediction.of(new HeapGraph(vm), numbers, stops));
    }

    private static List<ValueHolders> holdersOf(HeapGraph graph, BlockNumbers numbers, Stop zval) {
        List<Value> values = zval.value() instanceof Ref ref ? List.of(ref, ref.get()) : List.of(zval.value());
        Predicate<ShortestPaths> isDone = found ->
                values.stream().allMatch(value -> !value.isCounted() || ValueHolders.areAllFound(found, (Block) value));
        ShortestPaths paths = new ShortestPaths(graph, edge -> false, isDone).withGarbage();
        return values.stream()
                .map(value -> value.isCounted()
                        ? ValueHolders.of(paths, numbers, (Block) value, edge -> zval.isEdge(graph, edge))
                        : ValueHolders.ofUncounted(ValueSketch.of(graph.heap(), numbers, value)))
                .toList();
    }
}
