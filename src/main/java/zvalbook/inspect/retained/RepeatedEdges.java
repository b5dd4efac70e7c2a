package zvalbook.inspect.retained;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import zvalbook.heap.Edges.Kind;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;

/**
 * Finds the edges that repeat another's count. The VM lists the values of all code among its roots, and every table of weak
 * holders. Where those go with a closure or an object, the VM's edge is the repeat. Where code stays anyway, because the function
 * around it does, the code's edge is.
 */
final class RepeatedEdges {
    private final HeapGraph graph;
    private final IntList firstEdges;
    private final BitSet repeated = new BitSet();
    private final BitSet lasting = new BitSet();

    /** By node, how many of the VM's edges to it are still to be found. */
    private final IntList owed = new IntList();

    private RepeatedEdges(HeapGraph graph, IntList firstEdges) {
        this.graph = graph;
        this.firstEdges = firstEdges;
    }

    static BitSet in(HeapGraph graph, IntList firstEdges) {
        RepeatedEdges search = new RepeatedEdges(graph, firstEdges);
        IntList released = new IntList();
        for (int edge = firstEdges.get(HeapGraph.ROOT + 1); edge < graph.edgeCount(); edge++) {
            if (graph.hold(edge) == Hold.ENGINE || graph.isCode(graph.source(edge))) {
                released.add(edge);
            }
        }
        search.findLastingCode(released);
        released.stream().forEach(search::settle);
        search.strikeRoots(kind -> kind == Kind.LITERAL || kind == Kind.DEFAULT);
        search.strikeRoots(kind -> kind == Kind.INTERNAL);
        return search.repeated;
    }

    /** Code lasts if it has a holder that is not in the graph, and so does all that is nested in it. */
    private void findLastingCode(IntList edges) {
        Map<Integer, Integer> holders = new HashMap<>();
        edges.stream().map(graph::target).filter(graph::isCode).forEach(code -> holders.merge(code, 1, Integer::sum));
        IntList stack = new IntList();
        holders.forEach((code, found) -> {
            if (found < graph.refcount(code)) {
                stack.add(code);
            }
        });
        while (stack.size() > 0) {
            int code = stack.removeLast();
            lasting.set(code);
            for (int edge = firstEdges.get(code); edge < firstEdges.get(code + 1); edge++) {
                if (graph.isCode(graph.target(edge))) {
                    stack.add(graph.target(edge));
                }
            }
        }
    }

    private void settle(int edge) {
        int target = graph.target(edge);
        if (lasting.get(graph.source(edge)) || lasting.get(target)) {
            repeated.set(edge);
        } else if (!graph.isCode(target)) {
            owed.increase(target, 1);
        }
    }

    private void strikeRoots(Predicate<Kind> kinds) {
        for (int edge = 0; edge < firstEdges.get(HeapGraph.ROOT + 1); edge++) {
            if (owed.get(graph.target(edge)) > 0 && kinds.test(graph.kind(edge))) {
                owed.increase(graph.target(edge), -1);
                repeated.set(edge);
            }
        }
    }
}
