package zvalbook.inspect.whatif;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Ref;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.graph.ValuePath.Stop;
import zvalbook.inspect.snapshot.BlockNumbers;

/**
 * What would happen if one name went away.
 *
 * @param freed at once, by counts that reach zero
 * @param garbage what nothing alive would lead to any more, but a cycle would keep until the collector runs
 * @param otherRoute a shortest route to the value itself that would remain
 * @param separated the paths of the shared arrays that unset would have to copy first
 * @param complete whether the heap was small enough to tell what would be garbage
 */
public record UnsetPrediction(
        Freed freed, Freed garbage, @Nullable Route otherRoute, List<String> separated, boolean complete) {
    public UnsetPrediction {
        separated = List.copyOf(separated);
    }

    /** Whether unset would remove the last zval of a path from a copy, and leave the original as it is. */
    public static boolean wouldCopy(List<Stop> stops) {
        return findCopies(stops, new ArrayList<>());
    }

    /** As {@link #wouldCopy}, and adds the paths of all the arrays that would be copied on the way. */
    private static boolean findCopies(List<Stop> stops, List<String> separated) {
        // A copy has a count of its own on all that is in it, down to the next object or shared reference.
        boolean inCopy = false;
        for (int i = 1; i < stops.size(); i++) {
            Value above = stops.get(i - 1).value();
            if (above.deref() instanceof PhpObject || (above instanceof Ref && above.refcount() > 1)) {
                inCopy = false;
            }
            if (stops.get(i).holder() instanceof PhpArray array && (inCopy || array.isShared())) {
                inCopy = true;
                separated.add(stops.get(i - 1).path());
            }
        }
        return inCopy;
    }

    static UnsetPrediction of(HeapGraph graph, BlockNumbers numbers, List<Stop> stops) {
        List<String> separated = new ArrayList<>();
        if (findCopies(stops, separated)) {
            return new UnsetPrediction(Freed.NOTHING, Freed.NOTHING, null, separated, true);
        }
        Stop last = stops.get(stops.size() - 1);
        SimulatedHeap heap = new SimulatedHeap(graph);
        // A block's number stands for all of its holders.
        int whole = last.isWholeBlock() ? graph.nodeOf((Block) last.value()) : HeapGraph.ROOT;
        if (last.isWholeBlock()) {
            heap.destroy(IntStream.of(whole));
        } else {
            heap.release(last.value());
        }
        heap.release(last.holder() instanceof PhpArray table ? table.nameAt(table.find(last.key())) : null);
        Freed freed = heap.takeFreed();
        Deque<Block> survivors =
                heap.survivors().mapToObj(graph::block).collect(Collectors.toCollection(ArrayDeque::new));
        if (!last.value().isCounted() || survivors.isEmpty()) {
            return new UnsetPrediction(freed, Freed.NOTHING, null, separated, true);
        }
        Block value = (Block) (last.value().deref().isCounted() ? last.value().deref() : last.value());
        // Once every survivor has another path, so has all below them, and nothing becomes garbage.
        ShortestPaths paths =
                new ShortestPaths(graph, edge -> graph.target(edge) == whole || last.isEdge(graph, edge), found -> {
                    while (!survivors.isEmpty() && found.reaches(survivors.peek())) {
                        survivors.pop();
                    }
                    return survivors.isEmpty();
                });
        Route otherRoute = heap.isFreed(graph.nodeOf(value)) ? null : new Routes(paths, numbers).to(value);
        heap.destroy(paths.followSkipped().filter(node -> !paths.isTable(node)));
        return new UnsetPrediction(freed, heap.takeFreed(), otherRoute, separated, !paths.isCut());
    }
}
