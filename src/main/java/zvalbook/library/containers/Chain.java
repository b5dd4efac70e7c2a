package zvalbook.library.containers;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;

/** The nodes of a doubly linked list, each a block of its own. Values go in and come out owned. */
final class Chain implements StatePart {
    private static final int HEADER_BYTES = 24;
    private static final int NODE_BYTES = 32;

    /** One element. A cursor that stands on it keeps the node, though not its value, after it has left the list. */
    static final class Node {
        private final int address;
        private int holders = 1;
        private @Nullable Value value;
        private @Nullable Node previous;
        private @Nullable Node next;

        private Node(int address) {
            this.address = address;
        }

        /** Borrowed; null once it has left the list. */
        @Nullable
        Value value() {
            return value;
        }

        @Nullable
        Node neighbour(boolean backwards) {
            return backwards ? previous : next;
        }

        /** Returns the old value, owned. */
        Value replace(Value owned) {
            Value old = value;
            value = owned;
            return old;
        }

        void hold() {
            holders++;
        }

        /** A node that has left the list is listed by the cursor that is on it. */
        void listAsCurrent(Edges edges) {
            edges.addState(address);
            if (value == null) {
                edges.addAllocation(address);
            }
        }
    }

    private final Vm vm;
    private final OwnedMemory header;

    /** Whether the list counts its offsets from the tail, as a stack does. */
    private final BooleanSupplier countsBackwards;

    private @Nullable Node head;
    private @Nullable Node tail;
    private int count;

    Chain(Vm vm, BooleanSupplier countsBackwards) {
        this.vm = vm;
        this.countsBackwards = countsBackwards;
        header = new OwnedMemory(vm.heap().allocator());
        header.resize(HEADER_BYTES);
    }

    int count() {
        return count;
    }

    @Nullable
    Node end(boolean last) {
        return last ? tail : head;
    }

    /** The node at an index within the list, counted from the head or from the tail. */
    Node at(long index, boolean backwards) {
        vm.pollInterrupt();
        boolean fromOtherEnd = index > count / 2;
        boolean fromTail = backwards != fromOtherEnd;
        Node node = end(fromTail);
        for (long steps = fromOtherEnd ? count - 1 - index : index; steps > 0; steps--) {
            node = fromTail ? node.previous : node.next;
        }
        return node;
    }

    /** Adds a borrowed value before a node, or with null at the end. */
    void insert(Value value, @Nullable Node before) {
        Node node = new Node(vm.heap().allocator().allocate(NODE_BYTES));
        node.value = value.retain();
        join(before == null ? tail : before.previous, node);
        join(node, before);
        count++;
    }

    /** A walk that stands on the node ends there. */
    Value remove(Node node) {
        join(node.previous, node.next);
        count--;
        Value value = node.value;
        node.value = null;
        node.previous = null;
        node.next = null;
        letGo(node);
        return value;
    }

    /** Takes the first or the last value, if there is one. */
    @Nullable
    Value removeEnd(boolean last) {
        Node node = end(last);
        return node == null ? null : remove(node);
    }

    private void join(@Nullable Node left, @Nullable Node right) {
        if (left == null) {
            head = right;
        } else {
            left.next = right;
        }
        if (right == null) {
            tail = left;
        } else {
            right.previous = left;
        }
    }

    void letGo(@Nullable Node node) {
        if (node != null && --node.holders == 0) {
            vm.heap().allocator().free(node.address);
        }
    }

    /** Adds each value, counted once more, to a list. */
    PhpArray copyInto(PhpArray list) {
        for (Node node = head; node != null; node = node.next) {
            list.push(node.value.retain());
        }
        return list;
    }

    void clear() {
        while (count > 0) {
            vm.heap().release(removeEnd(true));
        }
    }

    @Override
    public void free() {
        clear();
        header.free();
    }

    /** Each value is listed under the index that brackets would take for it. */
    @Override
    public void listEdges(Edges edges) {
        header.listEdges(edges);
        boolean backwards = countsBackwards.getAsBoolean();
        int index = 0;
        for (Node node = head; node != null; node = node.next, index++) {
            edges.addAllocation(node.address);
            edges.add(Edges.Kind.ELEMENT, null, backwards ? count - 1 - index : index, node.value);
        }
    }
}
