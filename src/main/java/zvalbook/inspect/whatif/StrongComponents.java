package zvalbook.inspect.whatif;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.IntList;

/** Tarjan's strongly connected components, without recursion, since a chain of blocks can be a million long. */
final class StrongComponents {
    private final HeapGraph graph;
    private final IntPredicate isFollowed;

    // By node. The order of a node and its component both count from 1.
    private final IntList order = new IntList();
    private final IntList lowLink = new IntList();
    private final IntList components = new IntList();
    private final IntList nextEdge = new IntList();

    private final IntList open = new IntList();
    private final IntList descent = new IntList();

    // The nodes by component, and where each component ends among them.
    private final IntList members = new IntList();
    private final IntList ends = new IntList();
    private int entered;

    StrongComponents(HeapGraph graph, IntStream nodes, IntPredicate isFollowed) {
        this.graph = graph;
        this.isFollowed = isFollowed;
        ends.add(0);
        nodes.forEach(node -> {
            if (order.get(node) == 0) {
                search(node);
            }
        });
    }

    /** An edge never leads to a component with a higher number than its own. */
    int count() {
        return ends.size() - 1;
    }

    int of(int node) {
        return components.get(node);
    }

    /** In the order in which the search met them. */
    IntStream members(int component) {
        int end = ends.get(component);
        return IntStream.range(0, end - ends.get(component - 1)).map(i -> members.get(end - 1 - i));
    }

    private void search(int start) {
        enter(start);
        while (descent.size() > 0) {
            int node = descent.get(descent.size() - 1);
            int edge = nextEdge.increase(node, 1) - 1;
            if (edge == graph.endEdge(node)) {
                leave(descent.removeLast());
            } else if (isFollowed.test(edge)) {
                int target = graph.target(edge);
                if (order.get(target) == 0) {
                    enter(target);
                } else if (components.get(target) == 0) {
                    lower(node, order.get(target));
                }
            }
        }
    }

    private void enter(int node) {
        order.set(node, ++entered);
        lowLink.set(node, entered);
        nextEdge.set(node, graph.firstEdge(node));
        open.add(node);
        descent.add(node);
    }

    private void leave(int node) {
        if (descent.size() > 0) {
            lower(descent.get(descent.size() - 1), lowLink.get(node));
        }
        if (lowLink.get(node) == order.get(node)) {
            while (components.get(node) == 0) {
                int member = open.removeLast();
                components.set(member, ends.size());
                members.add(member);
            }
            ends.add(members.size());
        }
    }

    private void lower(int node, int link) {
        lowLink.set(node, Math.min(lowLink.get(node), link));
    }
}
