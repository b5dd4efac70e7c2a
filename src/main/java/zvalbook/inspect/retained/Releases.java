package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Up to {@link #MAX_TRIALS} separate questions of the form "what if these were let go?", each with a bit of its own. */
public final class Releases {
    public static final int MAX_TRIALS = Long.SIZE;

    private final long[] byNode;
    private final BitSet cutEdges = new BitSet();
    private final Map<Integer, Long> byEdge = new HashMap<>();

    public Releases(WholeHeap heap) {
        byNode = new long[heap.size()];
    }

    /** In a trial, all holders of a node let go of it. */
    public Releases release(int trial, int node) {
        byNode[node] |= 1L << trial;
        return this;
    }

    /** In a trial, one holder lets go. */
    public Releases cut(int trial, int edge) {
        cutEdges.set(edge);
        byEdge.merge(edge, 1L << trial, (earlier, later) -> earlier | later);
        return this;
    }

    long releasing(int node) {
        return byNode[node];
    }

    long cutting(int edge) {
        return cutEdges.get(edge) ? byEdge.get(edge) : 0;
    }
}
