package zvalbook.inspect.whatif;

import java.util.BitSet;
import java.util.stream.IntStream;
import zvalbook.heap.Container;
import zvalbook.heap.Ref;
import zvalbook.inspect.graph.HeapGraph;
import zvalbook.inspect.graph.Hold;
import zvalbook.inspect.graph.IntList;

/**
 * The arrays and objects that one pass of the collector frees itself, whose number gc_collect_cycles() returns. The
 * order is that of gc_collect_white, because an array that is first met as some object's table does not count.
 */
final class CollectedSet {
    /** In place of a node, for a vacant slot of the root buffer. */
    static final int VACANT = -1;

    private final SimulatedHeap heap;
    private final HeapGraph graph;
    private final GarbageSearch search;
    private final BitSet met = new BitSet();
    private final BitSet members = new BitSet();
    private final IntList order = new IntList();
    private final IntList stack = new IntList();
    private final int[] withDestructors;
    private boolean sparing;
    private int count;

    /** Leaves out the objects that await a destructor, and all that they lead to, as gc_remove_nested_data_from_root does. */
    CollectedSet(SimulatedHeap heap, GarbageSearch search, IntStream bufferSlots) {
        this.heap = heap;
        this.search = search;
        graph = heap.graph();
        int[] roots = compacted(compacted(bufferSlots).map(root -> search.isGarbage(root) ? root : VACANT))
                .toArray();
        IntStream.of(roots).forEach(this::addMember);
        // The rest is garbage to which only a WeakMap leads.
        IntStream rest = search.nodes().filter(node -> graph.block(node) instanceof Container && !search.isTable(node));
        IntStream.concat(IntStream.of(roots), rest).filter(this::enter).forEach(this::walk);

        withDestructors = members().filter(heap::awaitsDestructor).toArray();
        sparing = true;
        IntStream.of(withDestructors).forEach(this::enter);
        IntStream.of(withDestructors).forEach(this::walk);
    }

    IntStream members() {
        return order.stream().filter(members::get);
    }

    boolean contains(int node) {
        return members.get(node);
    }

    IntStream withDestructors() {
        return IntStream.of(withDestructors);
    }

    int count() {
        return count;
    }

    private void addMember(int node) {
        if (!members.get(node)) {
            members.set(node);
            order.add(node);
        }
    }

    /** Takes a node in, or out while sparing. Returns whether the walk goes on from it. */
    private boolean enter(int node) {
        boolean isRef = graph.block(node) instanceof Ref;
        if (sparing) {
            boolean wasMember = members.get(node);
            members.clear(node);
            count -= wasMember ? 1 : 0;
            return wasMember || isRef;
        }
        boolean isNew = (isRef || graph.block(node) instanceof Container) && search.isGarbage(node) && !met.get(node);
        if (isNew) {
            met.set(node);
        }
        return isNew;
    }

    private void walk(int start) {
        stack.add(start);
        while (stack.size() > 0) {
            int node = stack.removeLast();
            if (!sparing && graph.block(node) instanceof Container) {
                addMember(node);
                count++;
            }
            IntList children = new IntList();
            graph.edges(node)
                    .filter(edge -> graph.hold(edge) == Hold.KEYED_VALUE)
                    .forEach(edge -> follow(edge, children));
            graph.edges(node)
                    .filter(edge -> graph.hold(edge) != Hold.KEYED_VALUE)
                    .forEach(edge -> follow(edge, children));
            // The engine takes the first child at once, and the others last to first.
            IntStream.rangeClosed(1, children.size()).forEach(i -> stack.add(children.get(i % children.size())));
        }
    }

    private void follow(int edge, IntList children) {
        int target = graph.target(edge);
        if (heap.isTraced(edge) && graph.hold(edge) == Hold.TABLE) {
            if (sparing || enter(target)) {
                graph.edges(target).forEach(element -> follow(element, children));
            }
        } else if (heap.isTraced(edge) && enter(target)) {
            children.add(target);
        }
    }

    /** As gc_compact: fills the gaps from the front with roots from the back. */
    private static IntStream compacted(IntStream bufferSlots) {
        int[] slots = bufferSlots.toArray();
        int end = slots.length;
        for (int gap = 0; gap < end; gap++) {
            while (gap < end && slots[gap] == VACANT) {
                slots[gap] = slots[--end];
            }
        }
        return IntStream.of(slots).limit(end);
    }
}
