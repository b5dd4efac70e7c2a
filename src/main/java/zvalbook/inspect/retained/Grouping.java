package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Type;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.graph.Route;
import zvalbook.inspect.graph.Routes;
import zvalbook.inspect.graph.ShortestPaths;
import zvalbook.inspect.snapshot.BlockNumbers;

/** Sorts live nodes into groups by their kind and their holders, and describes those. */
final class Grouping {
    static final int NO_EDGE = -1;

    private static final int MAX_HOLDERS = 3;

    /** Odd, with its bits well mixed. */
    private static final long SCATTER = 0x9E3779B97F4A7C15L;

    /** Nodes with bytes for each, and the first of those that have the most. */
    static final class Members {
        final IntList nodes = new IntList();
        private final IntList words = new IntList();
        private long bytes;
        private int largest;

        static Members of(int node, long nodeBytes) {
            Members one = new Members();
            one.add(node, nodeBytes);
            return one;
        }

        void add(int node, long nodeBytes) {
            words.add((int) (nodeBytes / Long.BYTES));
            largest = nodeBytes > bytesAt(largest) ? nodes.size() : largest;
            nodes.add(node);
            bytes += nodeBytes;
        }

        long bytes() {
            return bytes;
        }

        int example() {
            return nodes.get(largest);
        }

        long exampleBytes() {
            return bytesAt(largest);
        }

        /** The example, and the first and last, whose paths are the furthest apart. */
        int[] samples() {
            return IntStream.of(example(), nodes.get(0), nodes.get(nodes.size() - 1))
                    .distinct()
                    .toArray();
        }

        Members withoutExample() {
            Members rest = new Members();
            IntStream.range(0, nodes.size()).filter(i -> i != largest).forEach(i -> rest.add(nodes.get(i), bytesAt(i)));
            return rest;
        }

        private long bytesAt(int index) {
            return (long) words.get(index) * Long.BYTES;
        }
    }

    private record Key(int kind, long holders) {}

    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final IncomingEdges incoming;
    private final Dominators dominators;
    private final ShortestPaths paths;
    private final Routes routes;
    private final PathShapes shapes;
    private final BlockNumbers numbers;

    /** By shape, the last of the signatures that it has gone into. */
    private final IntList usedIn = new IntList();

    private final BitSet taken = new BitSet();
    private int signatures;

    Grouping(Retention retention, BlockNumbers numbers) {
        this.retention = retention;
        this.numbers = numbers;
        heap = retention.heap();
        graph = heap.graph();
        incoming = retention.incoming();
        dominators = retention.dominators();
        paths = retention.paths();
        routes = new Routes(paths, numbers);
        shapes = new PathShapes(heap, paths);
    }

    Retention retention() {
        return retention;
    }

    PathShapes shapes() {
        return shapes;
    }

    /** Whether an edge comes from outside what its target retains, as a child's pointer to its parent does not. */
    boolean isFromOutside(int edge) {
        return !dominators.dominates(graph.target(edge), graph.source(edge));
    }

    /** The one edge to a node from outside, or {@link #NO_EDGE} if it has none or several. */
    int soleHolderOf(int node) {
        int sole = NO_EDGE;
        for (int i = incoming.first(node); i < incoming.end(node); i++) {
            if (isFromOutside(incoming.edge(i))) {
                if (sole != NO_EDGE) {
                    return NO_EDGE;
                }
                sole = incoming.edge(i);
            }
        }
        return sole;
    }

    /** Notes that a {@link Branch} further up has a node among its members. */
    void take(int node) {
        taken.set(node);
    }

    boolean isTaken(int node) {
        return taken.get(node);
    }

    /** What a view shows for a node: for a reference, the value that only it holds. */
    int valueOf(int node) {
        if (heap.isOfType(node, Type.REFERENCE) && heap.firstEdge(node) < heap.endEdge(node)) {
            int target = graph.target(heap.firstEdge(node));
            return dominators.parent(target) == node ? target : node;
        }
        return node;
    }

    /** A hash of the set of shapes that a node's holders have. */
    long signature(int node, IntPredicate isHolder) {
        long sum = 0;
        signatures++;
        for (int i = incoming.first(node); i < incoming.end(node); i++) {
            int shape = isHolder.test(incoming.edge(i)) ? shapes.through(incoming.edge(i)) : -1;
            if (shape >= 0 && usedIn.get(shape) != signatures) {
                usedIn.set(shape, signatures);
                long scattered = shape * SCATTER;
                sum += (scattered ^ (scattered >>> Integer.SIZE)) * SCATTER;
            }
        }
        return sum;
    }

    /** The groups with the most bytes first. */
    List<Members> byHolders(IntStream nodes, IntPredicate isHolder, IntToLongFunction bytes) {
        Map<Key, Members> groups = new LinkedHashMap<>();
        nodes.forEach(node -> groups.computeIfAbsent(
                        new Key(heap.kind(valueOf(node)), signature(node, isHolder)), key -> new Members())
                .add(node, bytes.applyAsLong(node)));
        return largestFirst(groups.values());
    }

    static List<Members> largestFirst(Collection<Members> groups) {
        return groups.stream()
                .sorted(Comparator.comparingLong(Members::bytes).reversed())
                .toList();
    }

    BlockGroup describe(Members members, IntPredicate isHolder) {
        return describe(members, members.nodes.size(), members.bytes(), isHolder);
    }

    BlockGroup describe(Members members, int count, long bytes, IntPredicate isHolder) {
        int[] samples = members.samples();
        Map<Integer, IntList> ofExample = holdersByShape(members.example(), isHolder);
        Map<Integer, IntList> ofLast = holdersByShape(samples[samples.length - 1], isHolder);
        List<BlockGroup.Keeper> holders = new ArrayList<>();
        int more = 0;
        for (Map.Entry<Integer, IntList> shape : ofExample.entrySet()) {
            IntList edges = shape.getValue();
            IntList others = ofLast.getOrDefault(shape.getKey(), edges);
            IntStream ends = IntStream.of(edges.get(0), edges.get(edges.size() - 1), others.get(others.size() - 1));
            Route route = holders.size() < MAX_HOLDERS ? merged(ends, this::routeAlong) : null;
            if (route == null) {
                more += edges.size();
            } else if (holders.stream().noneMatch(named -> named.route().equals(route))) {
                // The holder on the shortest path goes first.
                boolean isNearest = edges.get(0) == paths.via(members.example());
                holders.add(isNearest ? 0 : holders.size(), new BlockGroup.Keeper(route, edges.size() - 1));
            }
        }
        Block value = graph.block(valueOf(members.example()));
        return new BlockGroup(
                BlockKind.of(value),
                count,
                bytes,
                count > 1 ? 0 : numbers.assign(value),
                value.refcount(),
                merged(IntStream.of(samples), node -> routes.to(graph.block(node))),
                holders,
                more);
    }

    private Map<Integer, IntList> holdersByShape(int node, IntPredicate isHolder) {
        Map<Integer, IntList> byShape = new LinkedHashMap<>();
        incoming.of(node).filter(isHolder).forEach(edge -> byShape.computeIfAbsent(
                        shapes.through(edge), shape -> new IntList())
                .add(edge));
        return byShape;
    }

    /** The first route, with a wildcard wherever one of the others goes to a sibling. */
    private static @Nullable Route merged(IntStream ends, IntFunction<@Nullable Route> routeTo) {
        return ends.distinct()
                .mapToObj(routeTo)
                .filter(Objects::nonNull)
                .reduce((route, other) -> route.mergedWith(other).orElse(route))
                .orElse(null);
    }

    /** The search follows the values of code from the VM, and not from a closure. */
    private @Nullable Route routeAlong(int edge) {
        int source = graph.source(edge);
        if (graph.hold(edge) == Hold.ENGINE || graph.isCode(source)) {
            return routes.to(graph.block(graph.target(edge)));
        }
        return source == HeapGraph.ROOT || paths.reaches(graph.block(source)) ? routes.along(edge, true) : null;
    }
}
