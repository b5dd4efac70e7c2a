package zvalbook.library.containers;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.ownership.StatePart;

/** A place in a {@link Chain}: the list's own, or that of a foreach. It keeps its node allocated. */
final class ChainCursor implements StatePart {
    private final Heap heap;
    private final Chain chain;
    private Chain.@Nullable Node node;
    private long position;

    ChainCursor(Heap heap, Chain chain) {
        this.heap = heap;
        this.chain = chain;
    }

    Chain.@Nullable Node node() {
        return node;
    }

    long position() {
        return position;
    }

    /** Borrowed; null at the end, and on a node that has been removed. */
    @Nullable
    Value value() {
        return node == null ? null : node.value();
    }

    void rewind(boolean backwards) {
        position = backwards ? chain.count() - 1 : 0;
        moveTo(chain.end(backwards));
    }

    /** With {@code deleting}, also drops the value at the end that it moves away from. */
    void step(boolean backwards, boolean deleting) {
        if (node == null) {
            return;
        }
        moveTo(node.neighbour(backwards));
        position += backwards ? -1 : deleting ? 0 : 1;
        if (deleting) {
            heap.release(chain.removeEnd(backwards));
        }
    }

    void moveTo(Chain.@Nullable Node target) {
        if (target != null) {
            target.hold();
        }
        chain.letGo(node);
        node = target;
    }

    @Override
    public void free() {
        moveTo(null);
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addState(position);
        if (node != null) {
            node.listAsCurrent(edges);
        }
    }
}
