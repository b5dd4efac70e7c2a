package zvalbook.inspect.retained;

import java.util.List;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.inspect.retained.Grouping.Members;
import zvalbook.inspect.snapshot.BlockNumbers;

/**
 * What some live values retain, as a tree, and what they lead to but share.
 *
 * @param rows one for one value
 * @param unlisted the bytes of the top rows that are not shown
 */
public record Subtree(long retained, List<RetainedRow> rows, long unlisted, SharedBlocks shared, boolean complete) {
    private static final int MAX_TOP_ROWS = 6;

    public Subtree {
        rows = List.copyOf(rows);
    }

    /** There must be at least one value. */
    public static Subtree of(Retention retention, BlockNumbers numbers, List<Block> values) {
        WholeHeap heap = retention.heap();
        Dominators dominators = retention.dominators();
        Releases releases = new Releases(heap);
        values.forEach(value -> releases.release(0, retention.valueOf(value)));
        Losses losses = retention.lossesOf(releases);
        // Besides the values: what they share among themselves, and a WeakMap's values, which the tree has below their
        // keys.
        int[] tops = IntStream.range(0, heap.size())
                .filter(node -> losses.frees(0, node) && !losses.frees(0, dominators.parent(node)))
                .toArray();
        long bytes = IntStream.of(tops).mapToLong(dominators::bytes).sum();
        long leastBytes = Math.max(1, bytes / RowChooser.PARTS);
        Grouping grouping = new Grouping(retention, numbers);
        int first = retention.valueOf(values.get(0));
        boolean isAlone = values.size() == 1 || bytes == 0;
        Branch trunk = isAlone
                ? new Branch(grouping, Members.of(first, bytes), null, leastBytes)
                : Branch.empty(grouping, leastBytes);
        IntStream.of(tops).filter(node -> !isAlone || node != first).forEach(trunk::adopt);
        List<Branch> shown = isAlone
                ? List.of(trunk)
                : trunk.children().stream().limit(MAX_TOP_ROWS).toList();
        return new Subtree(
                losses.bytes(0),
                new RowChooser(grouping, shown, leastBytes).rows(),
                bytes - shown.stream().mapToLong(Branch::bytes).sum(),
                SharedBlocks.after(grouping, releases, losses),
                !heap.isCut());
    }
}
