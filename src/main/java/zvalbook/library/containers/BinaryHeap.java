package zvalbook.library.containers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;

/** The elements of a heap in their order, in one block that doubles when it is full and never shrinks. */
final class BinaryHeap implements StatePart {
    private static final int HEADER_BYTES = 64;
    private static final int FIRST_CAPACITY = 64;
    private static final PhpString ELEMENT = PhpString.permanent("element");

    /** An element. Only a priority queue's has a priority. */
    record Item(Value data, @Nullable Value priority) {
        Item retain() {
            data.retain();
            if (priority != null) {
                priority.retain();
            }
            return this;
        }

        void release(Heap heap) {
            heap.release(data);
            heap.release(priority);
        }
    }

    private final Vm vm;
    private final int itemBytes;
    private final Comparator<Item> order;
    private final List<Item> items = new ArrayList<>();
    private final OwnedMemory header;
    private final OwnedMemory storage;
    private long capacity;

    /** Set while comparisons run, which may be PHP code. */
    private boolean locked;

    /** An item does not count until it has found its place. */
    private boolean inserting;

    private boolean corrupted;

    /** The greatest item by {@code order} is on top. */
    BinaryHeap(Vm vm, int itemBytes, Comparator<Item> order) {
        this.vm = vm;
        this.itemBytes = itemBytes;
        this.order = order;
        header = new OwnedMemory(vm.heap().allocator());
        storage = new OwnedMemory(vm.heap().allocator());
    }

    void allocate() {
        allocate(FIRST_CAPACITY);
    }

    private void allocate(long slots) {
        header.resize(HEADER_BYTES);
        reserve(slots);
    }

    private void reserve(long slots) {
        storage.resize(slots * itemBytes);
        capacity = slots;
    }

    void copyFrom(BinaryHeap original) {
        allocate(original.capacity);
        original.items().forEach(item -> items.add(item.retain()));
        corrupted = original.corrupted;
    }

    int count() {
        return items.size() - (inserting ? 1 : 0);
    }

    /** Borrowed, in the order of the block. */
    List<Item> items() {
        return items.subList(0, count());
    }

    Item top() {
        return items.get(0);
    }

    boolean isLocked() {
        return locked;
    }

    boolean isCorrupted() {
        return corrupted;
    }

    void recover() {
        corrupted = false;
    }

    /** Adds a borrowed item. If a comparison throws, the item stays where it is and the heap is corrupted. */
    void insert(Item item) {
        if (items.size() == capacity) {
            reserve(2 * capacity);
        }
        items.add(item.retain());
        inserting = true;
        whileLocked(() -> {
            int at = items.size() - 1;
            while (at > 0 && order.compare(items.get((at - 1) / 2), item) < 0) {
                Collections.swap(items, at, (at - 1) / 2);
                at = (at - 1) / 2;
            }
        });
    }

    /** Hands the top item, owned, to a receiver, and then restores the order. */
    void removeTop(Consumer<Item> receiver) {
        Item top = top();
        Item last = items.remove(items.size() - 1);
        if (!items.isEmpty()) {
            items.set(0, last);
        }
        whileLocked(() -> {
            receiver.accept(top);
            sink(last);
        });
    }

    private void sink(Item item) {
        int at = 0;
        while (at < items.size() / 2) {
            int child = 2 * at + 1;
            // Where the right child is missing, spl_ptr_heap_delete_top() compares with the last item, which stood
            // there.
            boolean hasRight = child + 1 < items.size();
            if (order.compare(hasRight ? items.get(child + 1) : item, items.get(child)) > 0) {
                child++;
            }
            boolean isItself = child == items.size();
            if (order.compare(item, isItself ? item : items.get(child)) >= 0 || isItself) {
                return;
            }
            Collections.swap(items, at, child);
            at = child;
        }
    }

    private void whileLocked(Runnable change) {
        boolean finished = false;
        locked = true;
        try {
            change.run();
            finished = vm.pending().exception() == null;
        } finally {
            locked = false;
            inserting = false;
            corrupted |= !finished;
        }
    }

    @Override
    public void free() {
        List<Item> old = List.copyOf(items);
        items.clear();
        old.forEach(item -> item.release(vm.heap()));
        storage.free();
        header.free();
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addState(corrupted);
        header.listEdges(edges);
        storage.listEdges(edges);
        for (int at = 0; at < items.size(); at++) {
            Item item = items.get(at);
            edges.add(Edges.Kind.STORED, ELEMENT, at, item.data);
            if (item.priority != null) {
                edges.add(Edges.Kind.STORED, HeapContainer.PRIORITY, at, item.priority);
            }
        }
    }
}
