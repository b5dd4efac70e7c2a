package zvalbook.inspect.diagram;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.changes.Change;
import zvalbook.inspect.snapshot.Entry;
import zvalbook.inspect.snapshot.NamedZval;
import zvalbook.inspect.snapshot.SnapshotGraph;
import zvalbook.inspect.snapshot.Zval;
import zvalbook.inspect.whatif.Garbage;

/**
 * The few zvals and blocks that one picture has room for.
 *
 * @param graph the nodes of the boxes, and of the blocks just beyond them
 * @param boxes breadth first, the living before the garbage
 * @param omittedRoots the symbols that there was no room for
 * @param garbage all of it, drawn or not; none if only some paths were asked for
 * @param isOfPaths whether only some paths were asked for
 */
public record Diagram(
        List<Root> roots, SnapshotGraph graph, List<Box> boxes, int omittedRoots, Garbage garbage, boolean isOfPaths) {
    public Diagram {
        roots = List.copyOf(roots);
        boxes = List.copyOf(boxes);
    }

    /**
     * A zval from which the picture starts.
     *
     * @param isPath whether the symbol's name is a path as the user wrote it, or other words that are no variable
     * @param counts false for a pointer that a frame has only borrowed, as it often has its $this
     */
    public record Root(NamedZval symbol, boolean isPath, boolean changed, boolean counts) {
        Root(NamedZval symbol, boolean isPath, boolean changed) {
            this(symbol, isPath, changed, true);
        }
    }

    /**
     * One block.
     *
     * @param node its id in the graph
     * @param number 0 if it is not counted
     * @param slots one for each of its entries, or the one of a reference
     * @param weakTargets the objects that it points at without counting them
     * @param otherHolders the part of its refcount that no zval of the picture accounts for
     */
    public record Box(
            int node,
            int number,
            List<Slot> slots,
            List<Zval> weakTargets,
            boolean garbage,
            int otherHolders,
            List<Change> changes) {}

    /** A zval inside a block. That of a reference has no entry. */
    public record Slot(@Nullable Entry entry, Zval zval, boolean changed) {}
}
