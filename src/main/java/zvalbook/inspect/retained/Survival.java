package zvalbook.inspect.retained;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;

/**
 * Marks what would outlive some {@link Releases} and the collector. A node has a bit for each trial in which it lives, so one
 * pass answers them all. Unlike a dominator tree, it can say that a WeakMap's value needs both its map and its key.
 */
final class Survival {
    private static final long ALL_TRIALS = -1;

    private final WholeHeap heap;
    private final HeapGraph graph;
    private final Releases releases;
    private long[] alive;

    // A ring of the nodes that have gained bits since their edges were followed.
    private final int[] queue;
    private final boolean[] queued;
    private int head;
    private int waiting;

    /** By table of weak holders: the trials in which one of those holders lives. */
    private Map<Integer, Long> pointedAt = new HashMap<>();

    /** Marks what the VM leads to. */
    Survival(WholeHeap heap, Releases releases) {
        this.heap = heap;
        this.releases = releases;
        graph = heap.graph();
        alive = new long[heap.size()];
        queue = new int[heap.size()];
        queued = new boolean[heap.size()];
        offer(HeapGraph.ROOT, ALL_TRIALS);
        spread();
    }

    /** The trials in which a node lives. */
    long of(int node) {
        return node < alive.length ? alive[node] : 0;
    }

    /** Also marks what some further roots lead to, and the cycles that the collector cannot see. */
    void keep(BitSet roots) {
        roots.stream().forEach(root -> offer(root, ALL_TRIALS));
        spread();
        keepHiddenCycles();
    }

    /**
     * The collector takes a hidden count for one from outside, so its target stays until its source has gone. Each round here is
     * a run of the collector, and what is left when one frees no more stays for good.
     */
    private void keepHiddenCycles() {
        IntList hidden = heap.hiddenEdges();
        long[] holding = hidden.stream()
                .mapToLong(edge -> ~alive[graph.source(edge)] & ~releases.cutting(edge))
                .toArray();
        long[] reached = alive;
        Map<Integer, Long> reachedPointers = pointedAt;
        for (boolean changed = Arrays.stream(holding).anyMatch(trials -> trials != 0); changed; ) {
            alive = reached.clone();
            pointedAt = new HashMap<>(reachedPointers);
            for (int i = 0; i < holding.length; i++) {
                offer(graph.target(hidden.get(i)), holding[i]);
            }
            spread();
            changed = false;
            for (int i = 0; i < holding.length; i++) {
                long still = holding[i] & alive[graph.source(hidden.get(i))];
                changed |= still != holding[i];
                holding[i] = still;
            }
        }
    }

    private void offer(int node, long trials) {
        long gained = trials & ~alive[node] & ~releases.releasing(node);
        if (gained != 0) {
            alive[node] |= gained;
            if (!queued[node] && heap.firstEdge(node) < heap.endEdge(node)) {
                queued[node] = true;
                queue[(head + waiting++) % queue.length] = node;
            }
        }
    }

    private void spread() {
        while (waiting > 0) {
            int node = queue[head];
            head = head + 1 == queue.length ? 0 : head + 1;
            waiting--;
            queued[node] = false;
            int end = heap.endEdge(node);
            heap.progress().advance(end - heap.firstEdge(node));
            for (int edge = heap.firstEdge(node); edge < end; edge++) {
                if (!heap.isRepeated(edge)) {
                    follow(edge, alive[node] & ~releases.cutting(edge));
                }
            }
        }
    }

    /** What needs two nodes has an edge from each, so whichever of them is marked later finds the other marked. */
    private void follow(int edge, long trials) {
        int target = graph.target(edge);
        switch (graph.hold(edge)) {
            case COUNT, TABLE -> offer(target, trials);
            case WEAK_VALUE, KEYED_VALUE -> offer(target, trials & of(graph.partner(edge)));
            case WEAK_POINTER -> pointAt(target, trials);
            case ENGINE ->
                offer(
                        target,
                        graph.block(target) instanceof PhpArray ? trials & pointedAt.getOrDefault(target, 0L) : trials);
        }
    }

    /** An object's table of weak holders goes with the object, and also with the last of them. */
    private void pointAt(int object, long trials) {
        PhpArray holders = graph.heap().weakHolders().tableOf((PhpObject) graph.block(object));
        if (holders != null && graph.nodeOf(holders) < alive.length) {
            pointedAt.merge(graph.nodeOf(holders), trials, (earlier, later) -> earlier | later);
            offer(graph.nodeOf(holders), trials & alive[object]);
        }
    }
}
