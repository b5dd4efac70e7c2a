package zvalbook.inspect.retained;

import java.util.BitSet;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;

/**
 * The dominator tree of the live nodes: each is below the nearest node that every path to it goes through, and so goes when
 * that one does. A WeakMap's value goes with either of two nodes, and is put below its key, as Chrome's DevTools put it.
 */
public final class Dominators {
    /** No node. */
    public static final int NONE = -1;

    private final int[] parents;
    private final long[] bytes;

    // The tree in preorder, in which each subtree is one stretch.
    private final int[] preorder;
    private final int[] places;
    private final int[] sizes;

    Dominators(Retention retention) {
        WholeHeap heap = retention.heap();
        heap.progress().begin("Finding what keeps each block");
        LengauerTarjan found = new LengauerTarjan(retention);
        parents = new int[heap.size()];
        bytes = new long[heap.size()];
        sizes = new int[heap.size()];
        for (int vertex = found.count() - 1; vertex >= 0; vertex--) {
            int node = found.nodeOf(vertex);
            parents[node] = vertex == 0 ? NONE : found.nodeOf(found.dominatorOf(vertex));
            bytes[node] += heap.ownBytes(node);
            sizes[node]++;
            if (vertex > 0) {
                bytes[parents[node]] += bytes[node];
                sizes[parents[node]] += sizes[node];
            }
        }
        preorder = new int[found.count()];
        places = new int[heap.size()];
        int[] placed = new int[found.count()];
        for (int vertex = 1; vertex < found.count(); vertex++) {
            int node = found.nodeOf(vertex);
            places[node] = places[parents[node]] + 1 + placed[found.dominatorOf(vertex)];
            placed[found.dominatorOf(vertex)] += sizes[node];
            preorder[places[node]] = node;
        }
    }

    /** The immediate dominator of a live node; {@link #NONE} for {@link HeapGraph#ROOT}. */
    public int parent(int node) {
        return parents[node];
    }

    /**
     * The own bytes of a node and of all below it; 0 for garbage. {@link Retention#retainedBytes} is the same, but for what
     * no tree can show, such as a WeakMap's values.
     */
    public long bytes(int node) {
        return bytes[node];
    }

    /** Whether a live node is another, or above it. */
    public boolean dominates(int node, int other) {
        return places[node] <= places[other] && places[other] < places[node] + sizes[node];
    }

    /** The nearest node that dominates two live ones. Folding a group into it climbs the tree only once in all. */
    public int common(int node, int other) {
        int above = node;
        while (!dominates(above, other)) {
            above = parents[above];
        }
        return above;
    }

    /** By node: how many of some live nodes it dominates, if it is one of them and below no other; or else 0. */
    IntList countUnderTopmost(BitSet nodes) {
        IntList counts = new IntList();
        int top = NONE;
        for (int node : preorder) {
            if (nodes.get(node)) {
                top = top != NONE && dominates(top, node) ? top : node;
                counts.increase(top, 1);
            }
        }
        return counts;
    }

    /** Or {@link #NONE}. */
    public int firstChild(int node) {
        return sizes[node] > 1 ? preorder[places[node] + 1] : NONE;
    }

    /** Or {@link #NONE}. */
    public int nextSibling(int node) {
        int next = places[node] + sizes[node];
        return next < places[parents[node]] + sizes[parents[node]] ? preorder[next] : NONE;
    }
}
