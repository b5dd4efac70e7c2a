package zvalbook.inspect.snapshot;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks that some zvals reach, breadth first. A node's id is its place in the list, from 1. */
public record SnapshotGraph(List<BlockCopy> nodes) {
    public SnapshotGraph {
        nodes = List.copyOf(nodes);
    }

    /** The block that a zval points at, or null if its value lives in the zval. */
    public @Nullable BlockCopy nodeOf(Zval zval) {
        return zval.hasNode() ? nodes.get(zval.node() - 1) : null;
    }

    /** The zval inside a reference, or this zval itself. */
    public Zval deref(Zval zval) {
        return nodeOf(zval) instanceof BlockCopy.OfReference reference ? reference.target() : zval;
    }

    /** The number of the block that a zval points at, or 0. */
    public int numberOf(Zval zval) {
        BlockCopy node = nodeOf(zval);
        return node == null ? 0 : node.header().number();
    }
}
