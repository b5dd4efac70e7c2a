package zvalbook.inspect.retained;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.graph.Route;

/**
 * Blocks of one kind that are held in the same way. The largest of them is the example.
 *
 * @param number that of a group's only block, or else 0
 * @param refcount the example's
 * @param route a shortest one to the example, if it has any. Wildcards in it and in the holders' take in the other blocks.
 * @param holders the first of the example's holders
 * @param moreHolders how many counts on the example those leave out
 */
public record BlockGroup(
        BlockKind kind,
        int count,
        long bytes,
        int number,
        int refcount,
        @Nullable Route route,
        List<Keeper> holders,
        int moreHolders) {
    public BlockGroup {
        holders = List.copyOf(holders);
    }

    /** One holder, which stands for so many others whose paths have the same shape. */
    public record Keeper(Route route, int alike) {}

    /** Whether all of several holders would have to let go. */
    public boolean isShared() {
        return holders.size() > 1 || holders.stream().anyMatch(holder -> holder.alike() > 0);
    }
}
