package zvalbook.inspect.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.Route.Role;
import zvalbook.inspect.snapshot.ValueSketch;

/**
 * One value, and all that holds it. The holders, those in groups and those not found add up to its refcount.
 *
 * @param notFound the counts that lie beyond where a survey of a huge heap had to stop
 * @param pointers some of the WeakReferences and WeakMaps that point at it, which hold no count
 * @param route a shortest one to it, if it is counted and was reached
 */
public record ValueHolders(
        ValueSketch value,
        List<Holder> holders,
        List<Group> groups,
        int notFound,
        List<Route> pointers,
        int pointerCount,
        @Nullable Route route) {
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

    public static ValueHolders ofUncounted(ValueSketch value) {
        return new ValueHolders(value, List.of(), List.of(), 0, List.of(), 0, null);
    }
}
