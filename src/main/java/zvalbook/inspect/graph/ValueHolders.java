package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpObject;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.snapshot.BlockNumbers;
import zvalbook.inspect.snapshot.ValueSketch;

/**
 * One value, and all that holds it. The holders, those in groups and those not found add up to its refcount.
 *
 * @param notFound the counts that lie beyond where the search of a huge heap had to stop, or that, in a stopped cell,
 *     the engine holds for work that is under way
 * @param cut whether the search had to stop
 * @param pointers some of the WeakReferences and WeakMaps that point at it, which hold no count
 * @param route a shortest one to it, if it is counted and was reached
 */
public record ValueHolders(
        ValueSketch value,
        List<Holder> holders,
        List<Group> groups,
        int notFound,
        boolean cut,
        List<Route> pointers,
        int pointerCount,
        @Nullable Route route) {
    private static final int MAX_NAMED = 30;
    private static final int MAX_NAMED_IN_ONE_BLOCK = 8;
    private static final int MAX_POINTERS = 5;

    public ValueHolders {
        holders = List.copyOf(holders);
        groups = List.copyOf(groups);
        pointers = List.copyOf(pointers);
    }

    /**
     * One count.
     *
     * @param owner the block that has the zval; null for a root
     * @param asked whether it is the zval that the question was about
     */
    public record Holder(Route route, Role role, @Nullable ValueSketch owner, boolean asked) {}

    /**
     * Counts that are too many to name.
     *
     * @param owner the block that has them all, with the way to it; both null if they are spread over several
     */
    public record Group(
            Role role,
            int count,
            @Nullable ValueSketch owner,
            @Nullable Route route) {}

    /** The counts of one role in one block, or among the roots. */
    private record Place(int owner, Role role) {}

    /** Whether a search has met every count on a block, and every weak pointer to it. */
    public static boolean areAllFound(ShortestPaths paths, Block block) {
        HeapGraph graph = paths.graph();
        return paths.incomingCount(graph.nodeOf(block)) == block.refcount() + pointerCount(graph, block);
    }

    /** Names the nearest holders and the one that was asked about, and groups the rest. */
    public static ValueHolders of(ShortestPaths paths, BlockNumbers numbers, Block block, IntPredicate isAsked) {
        HeapGraph graph = paths.graph();
        Routes routes = new Routes(paths, numbers);
        ValueSketch value = routes.sketch(graph.nodeOf(block));
        List<Holder> holders = new ArrayList<>();
        IntList pointers = new IntList();
        Map<Place, Integer> named = new LinkedHashMap<>();
        Map<Place, Integer> unnamed = new HashMap<>();
        Map<Role, Integer> elsewhere = new EnumMap<>(Role.class);
        int[] incoming = paths.incoming(graph.nodeOf(block));
        for (int edge : incoming) {
            if (graph.hold(edge) == Hold.WEAK_POINTER) {
                pointers.add(graph.source(edge));
                continue;
            }
            Place place = new Place(routes.owner(graph.source(edge)), routes.role(edge));
            boolean inBlock = place.owner() != HeapGraph.ROOT;
            boolean crowded = inBlock && named.getOrDefault(place, 0) >= MAX_NAMED_IN_ONE_BLOCK;
            if (isAsked.test(edge) || (holders.size() < MAX_NAMED && !crowded)) {
                ValueSketch owner = routes.sketch(place.owner());
                holders.add(new Holder(routes.along(edge, true), place.role(), owner, isAsked.test(edge)));
                named.merge(place, 1, Integer::sum);
            } else if (inBlock && named.containsKey(place)) {
                unnamed.merge(place, 1, Integer::sum);
            } else {
                elsewhere.merge(place.role(), 1, Integer::sum);
            }
        }
        List<Group> groups = new ArrayList<>();
        named.keySet().stream()
                .filter(unnamed::containsKey)
                .forEach(place -> groups.add(new Group(
                        place.role(), unnamed.get(place), routes.sketch(place.owner()), routes.to(place.owner()))));
        elsewhere.forEach((role, count) -> groups.add(new Group(role, count, null, null)));
        int notFound = block.refcount() - (incoming.length - pointers.size());
        List<Route> weak =
                pointers.stream().limit(MAX_POINTERS).mapToObj(routes::to).toList();
        return new ValueHolders(
                value, holders, groups, notFound, paths.isCut(), weak, pointerCount(graph, block), routes.to(block));
    }

    private static int pointerCount(HeapGraph graph, Block block) {
        return block instanceof PhpObject object
                ? graph.heap().weakHolders().of(object).size()
                : 0;
    }

    public static ValueHolders ofUncounted(ValueSketch value) {
        return new ValueHolders(value, List.of(), List.of(), 0, false, List.of(), 0, null);
    }
}
