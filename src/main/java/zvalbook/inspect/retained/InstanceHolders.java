package zvalbook.inspect.retained;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import zvalbook.heap.Block;
import zvalbook.inspect.graph.IntList;
import zvalbook.inspect.retained.Grouping.Members;
import zvalbook.inspect.snapshot.BlockNumbers;

/**
 * Why the instances of a class are alive.
 *
 * @param groups the first of them, each with the bytes that releasing it would free
 * @param retained what releasing all live instances would free
 * @param garbage the instances that only await the collector
 */
public record InstanceHolders(
        int live, long retained, List<Group> groups, int moreGroups, int garbage, boolean complete) {
    private static final int MAX_GROUPS = 12;

    public InstanceHolders {
        groups = List.copyOf(groups);
    }

    /** Instances that are held in one way, and how many others only they keep, as the head of a list keeps the rest. */
    public record Group(BlockGroup blocks, int inside) {}

    public static InstanceHolders of(Retention retention, BlockNumbers numbers, Predicate<Block> isInstance) {
        WholeHeap heap = retention.heap();
        Releases releases = new Releases(heap);
        BitSet live = new BitSet();
        int garbage = 0;
        for (int node = 0; node < heap.size(); node++) {
            if (heap.isBlock(node) && isInstance.test(heap.graph().block(node))) {
                live.set(node, retention.isLive(node));
                garbage += retention.isLive(node) ? 0 : 1;
                releases.release(MAX_GROUPS, node);
            }
        }
        Grouping grouping = new Grouping(retention, numbers);
        IntList counts = retention.dominators().countUnderTopmost(live);
        IntStream topmost = live.stream().filter(node -> counts.get(node) > 0);
        IdentityHashMap<Members, Integer> totals = new IdentityHashMap<>();
        List<Members> all =
                new ArrayList<>(grouping.byHolders(topmost, grouping::isFromOutside, retention.dominators()::bytes));
        all.forEach(members ->
                totals.put(members, members.nodes.stream().map(counts::get).sum()));
        all.sort(Comparator.comparingInt(members -> -totals.get(members)));
        List<Members> shown = all.subList(0, Math.min(all.size(), MAX_GROUPS));
        for (int trial = 0; trial < shown.size(); trial++) {
            for (int i = 0; i < shown.get(trial).nodes.size(); i++) {
                releases.release(trial, shown.get(trial).nodes.get(i));
            }
        }
        Losses losses = retention.lossesOf(releases);
        List<Group> groups = new ArrayList<>();
        for (Members members : shown) {
            int count = members.nodes.size();
            BlockGroup blocks = grouping.describe(members, count, losses.bytes(groups.size()), grouping::isFromOutside);
            groups.add(new Group(blocks, totals.get(members) - count));
        }
        return new InstanceHolders(
                live.cardinality(),
                losses.bytes(MAX_GROUPS),
                groups,
                all.size() - shown.size(),
                garbage,
                !heap.isCut());
    }
}
