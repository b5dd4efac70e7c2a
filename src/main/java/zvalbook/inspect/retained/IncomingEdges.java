package zvalbook.inspect.retained;

import java.util.Arrays;
import java.util.stream.IntStream;
import zvalbook.inspect.graph.HeapGraph;

/** The edges that {@linkplain Retention#keeps keep} each node, side by side in one array, those nearest to a root first. */
public final class IncomingEdges {
    private final int[] starts;
    private final int[] edges;

    IncomingEdges(Retention retention) {
        WholeHeap heap = retention.heap();
        HeapGraph graph = heap.graph();
        starts = new int[heap.size() + 1];
        for (int edge = 0; edge < heap.edgeCount(); edge++) {
            starts[graph.target(edge)] += retention.keeps(edge) ? 1 : 0;
        }
        for (int node = 1; node < starts.length; node++) {
            starts[node] += starts[node - 1];
        }
        edges = new int[starts[heap.size()]];
        for (int edge = heap.edgeCount() - 1; edge >= 0; edge--) {
            if (retention.keeps(edge)) {
                edges[--starts[graph.target(edge)]] = edge;
            }
        }
    }

    /** With {@link #end}, the places to ask {@link #edge} for. */
    public int first(int node) {
        return starts[node];
    }

    public int end(int node) {
        return starts[node + 1];
    }

    public int edge(int place) {
        return edges[place];
    }

    public IntStream of(int node) {
        return Arrays.stream(edges, first(node), end(node));
    }
}
