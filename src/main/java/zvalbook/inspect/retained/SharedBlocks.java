package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.retained.Grouping.Members;

/**
 * The blocks at which a release would stop, since others hold them too, with those others.
 *
 * @param groups those that retain the most
 */
public record SharedBlocks(List<BlockGroup> groups, int moreBlocks) {
    public static final SharedBlocks NONE = new SharedBlocks(List.of(), 0);

    private static final int MAX_GROUPS = 5;

    public SharedBlocks {
        groups = List.copyOf(groups);
    }

    /** Those that would lose a count in the first trial, and live on. The owners that such counts point back at are left out. */
    static SharedBlocks after(Grouping grouping, Releases releases, Losses losses) {
        Retention retention = grouping.retention();
        WholeHeap heap = retention.heap();
        HeapGraph graph = heap.graph();
        IntPredicate isLost = edge -> losses.frees(0, graph.source(edge)) || (releases.cutting(edge) & 1) != 0;
        BitSet survivors = new BitSet();
        for (int edge = 0; edge < heap.edgeCount(); edge++) {
            int target = graph.target(edge);
            if (retention.keeps(edge)
                    && isLost.test(edge)
                    && !losses.frees(0, target)
                    && heap.isBlock(target)
                    && grouping.isFromOutside(edge)) {
                survivors.set(target);
            }
        }
        IntPredicate stays = edge -> !isLost.test(edge) && grouping.isFromOutside(edge);
        List<Members> groups = grouping.byHolders(survivors.stream(), stays, retention.dominators()::bytes);
        return new SharedBlocks(
                groups.stream()
                        .limit(MAX_GROUPS)
                        .map(members -> grouping.describe(members, stays))
                        .toList(),
                groups.stream()
                        .skip(MAX_GROUPS)
                        .mapToInt(members -> members.nodes.size())
                        .sum());
    }
}
