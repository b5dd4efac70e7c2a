package zvalbook.inspect.graph;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.snapshot.ValueSketch;

/** Gathers the counts on one block as a {@link HeapWalk} meets them: the nearest one by one, and the rest in groups. */
public final class HolderList {
    private static final int MAX_NAMED = 30;
    private static final int MAX_NAMED_IN_ONE_BLOCK = 8;
    private static final int MAX_POINTERS = 5;

    private final Block block;
    private final Predicate<Link> isAsked;
    private final List<Link> named = new ArrayList<>();
    private final Map<Place, Integer> countsByPlace = new LinkedHashMap<>();
    private final Map<Role, Integer> elsewhere = new EnumMap<>(Role.class);
    private final List<Link> pointers = new ArrayList<>();
    private final int pointerCount;
    private int found;

    /** Where counts of one kind are: in one block, or among the roots. */
    private record Place(@Nullable Link owner, Role role) {}

    public HolderList(Heap heap, Block block, Predicate<Link> isAsked) {
        pointerCount = block instanceof PhpObject object
                ? heap.weakHolders().of(object).size()
                : 0;
        this.block = block;
        this.isAsked = isAsked;
    }

    public void note(Link link) {
        if (link.target != block) {
            return;
        }
        found++;
        Place place = new Place(link.owner(), link.role());
        int before = countsByPlace.getOrDefault(place, 0);
        boolean crowded = place.owner() != null && before >= MAX_NAMED_IN_ONE_BLOCK;
        if (isAsked.test(link) || (named.size() < MAX_NAMED && !crowded)) {
            named.add(link);
        } else if (before == 0) {
            elsewhere.merge(place.role(), 1, Integer::sum);
            return;
        }
        countsByPlace.put(place, before + 1);
    }

    public void notePointer(PhpObject target, Link pointer) {
        if (target == block && pointers.size() < MAX_POINTERS) {
            pointers.add(pointer);
        }
    }

    public boolean isComplete() {
        return found == block.refcount() && pointers.size() == Math.min(pointerCount, MAX_POINTERS);
    }

    public ValueHolders finish(Routes routes, Function<Value, ValueSketch> sketcher) {
        ValueSketch value = sketcher.apply(block);
        List<ValueHolders.Holder> holders = new ArrayList<>();
        for (Link link : named) {
            ValueSketch owner = link.owner() == null ? null : sketcher.apply(link.owner().target);
            holders.add(new ValueHolders.Holder(routes.along(link), link.role(), owner, isAsked.test(link)));
            countsByPlace.merge(new Place(link.owner(), link.role()), -1, Integer::sum);
        }
        List<ValueHolders.Group> groups = new ArrayList<>();
        countsByPlace.forEach((place, count) -> {
            if (count > 0 && place.owner() == null) {
                elsewhere.merge(place.role(), count, Integer::sum);
            } else if (count > 0) {
                groups.add(new ValueHolders.Group(
                        place.role(), count, sketcher.apply(place.owner().target), routes.along(place.owner())));
            }
        });
        elsewhere.forEach((role, count) -> groups.add(new ValueHolders.Group(role, count, null, null)));
        List<Route> weak = pointers.stream().map(routes::along).toList();
        return new ValueHolders(value, holders, groups, block.refcount() - found, weak, pointerCount, routes.to(block));
    }
}
