package zvalbook.inspect.retained;

import java.util.List;

/**
 * A line of the tree of retained bytes.
 *
 * @param group its blocks, with their own bytes and all below them
 * @param nested how many of them are below others of the group
 * @param freed for a single block, what releasing it would free; otherwise the group's bytes
 * @param unlisted the bytes of the children that are not shown, if they are not negligible
 */
public record RetainedRow(
        BlockGroup group, int nested, long ownBytes, long freed, List<RetainedRow> children, long unlisted) {
    public RetainedRow {
        children = List.copyOf(children);
    }

    public long bytes() {
        return group.bytes();
    }

    /** Whether one path leads to all of it. */
    public boolean hasOneHead() {
        return group.count() - nested == 1;
    }

    /** The deepest row with one head that still has most of these bytes: where they pile up. */
    public RetainedRow accumulationPoint() {
        RetainedRow at = this;
        while (at.hasOneHead()
                && !at.children.isEmpty()
                && at.children.get(0).hasOneHead()
                && at.children.get(0).bytes() * 3 >= bytes() * 2) {
            at = at.children.get(0);
        }
        return at;
    }
}
