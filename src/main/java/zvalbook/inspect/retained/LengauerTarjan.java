package zvalbook.inspect.retained;

import java.util.Arrays;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;

/**
 * Finds immediate dominators in O(edges × log nodes), by the algorithm of Lengauer and Tarjan with path compression. Nothing
 * recurses, since a list may have millions of nodes. Inside, a vertex is a node's number in depth-first order.
 */
final class LengauerTarjan {
    private static final int NONE = -1;

    private final Retention retention;
    private final WholeHeap heap;
    private final HeapGraph graph;
    private final int[] vertexOf;
    private final int[] nodeOf;
    private final int[] parent;
    private final int[] semidominator;
    private final int[] dominator;

    // The forest of the vertices that are done, and for each the one above it with the least semidominator.
    private final int[] ancestor;
    private final int[] least;

    private final IntList stack = new IntList();
    private int count;

    LengauerTarjan(Retention retention) {
        this.retention = retention;
        heap = retention.heap();
        graph = heap.graph();
        vertexOf = filled(heap.size());
        int live = retention.liveCount();
        nodeOf = new int[live];
        parent = new int[live];
        semidominator = new int[live];
        dominator = new int[live];
        ancestor = filled(live);
        least = new int[live];
        searchFrom(HeapGraph.ROOT);
        retention.stranded().forEach(this::searchFrom);
        findSemidominators();
        for (int vertex = 1; vertex < count; vertex++) {
            if (dominator[vertex] != semidominator[vertex]) {
                dominator[vertex] = dominator[dominator[vertex]];
            }
        }
    }

    int count() {
        return count;
    }

    int nodeOf(int vertex) {
        return nodeOf[vertex];
    }

    /** A vertex with a lower number. */
    int dominatorOf(int vertex) {
        return dominator[vertex];
    }

    private static int[] filled(int size) {
        int[] array = new int[size];
        Arrays.fill(array, NONE);
        return array;
    }

    private void searchFrom(int start) {
        if (vertexOf[start] != NONE) {
            return;
        }
        int vertex = number(start, 0);
        int edge = heap.firstEdge(start);
        while (edge < heap.endEdge(nodeOf[vertex]) || stack.size() > 0) {
            if (edge == heap.endEdge(nodeOf[vertex])) {
                vertex = parent[vertex];
                edge = stack.removeLast();
            } else if (retention.keeps(edge) && vertexOf[graph.target(edge)] == NONE) {
                stack.add(edge + 1);
                vertex = number(graph.target(edge), vertex);
                edge = heap.firstEdge(nodeOf[vertex]);
            } else {
                edge++;
            }
        }
    }

    private int number(int node, int parentVertex) {
        heap.progress().step();
        vertexOf[node] = count;
        nodeOf[count] = node;
        parent[count] = parentVertex;
        semidominator[count] = count;
        least[count] = count;
        return count++;
    }

    /** Also sets each dominator, or else a vertex that has the same one. */
    private void findSemidominators() {
        IncomingEdges incoming = retention.incoming();
        // The vertices of one semidominator are chained. The root is in no chain, so 0 ends one.
        int[] firstWaiting = new int[count];
        int[] nextWaiting = new int[count];
        for (int vertex = count - 1; vertex > 0; vertex--) {
            heap.progress().step();
            int node = nodeOf[vertex];
            int above = parent[vertex];
            int semi = retention.isStranded(node) ? 0 : above;
            for (int i = incoming.first(node); i < incoming.end(node); i++) {
                semi = Math.min(semi, semidominator[evaluate(vertexOf[graph.source(incoming.edge(i))])]);
            }
            semidominator[vertex] = semi;
            nextWaiting[vertex] = firstWaiting[semi];
            firstWaiting[semi] = vertex;
            ancestor[vertex] = above;
            for (int waiting = firstWaiting[above]; waiting != 0; waiting = nextWaiting[waiting]) {
                int best = evaluate(waiting);
                dominator[waiting] = semidominator[best] < semidominator[waiting] ? best : above;
            }
            firstWaiting[above] = 0;
        }
    }

    /** The vertex with the least semidominator on the way up to its tree's root, which it then points at directly. */
    private int evaluate(int vertex) {
        if (ancestor[vertex] == NONE) {
            return vertex;
        }
        for (int at = vertex; ancestor[ancestor[at]] != NONE; at = ancestor[at]) {
            stack.add(at);
        }
        while (stack.size() > 0) {
            int at = stack.removeLast();
            int above = ancestor[at];
            if (semidominator[least[above]] < semidominator[least[at]]) {
                least[at] = least[above];
            }
            ancestor[at] = ancestor[above];
        }
        return least[vertex];
    }
}
