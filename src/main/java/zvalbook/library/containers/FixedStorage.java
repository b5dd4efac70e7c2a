package zvalbook.library.containers;

import java.util.Arrays;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Slots.ZvalRow;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.vm.runtime.ownership.StatePart;

/** The zvals of an SplFixedArray: one block of exactly their size, or none if there are none. */
final class FixedStorage implements StatePart {
    private static final int ZVAL_BYTES = 16;
    private static final long NO_RESIZE = -1;

    private final Heap heap;
    private ZvalRow row = new ZvalRow(0);
    private int size;
    private int address = Allocator.NOWHERE;

    /** While a shrink runs destructors, the size that is wanted in the end: they may ask for another.
     * PHP's cached_resize starts at zero, so spl_fixedarray_resize() does nothing until {@link #initialize}. */
    private long wantedSize;

    FixedStorage(Heap heap) {
        this.heap = heap;
    }

    int size() {
        return size;
    }

    Value get(int index) {
        return row.valueAt(index);
    }

    void set(int index, Value owned) {
        Value old = row.rawAt(index);
        row.setAt(index, owned);
        heap.release(old);
    }

    /** Gives empty storage its first size. */
    void initialize(long firstSize) {
        wantedSize = NO_RESIZE;
        resize(firstSize);
    }

    void resize(long newSize) {
        if (wantedSize != NO_RESIZE) {
            wantedSize = newSize;
            return;
        }
        wantedSize = newSize;
        try {
            while (wantedSize != size) {
                if (wantedSize == 0) {
                    free();
                } else if (wantedSize > size) {
                    reallocate(wantedSize);
                } else {
                    shrink((int) wantedSize);
                }
            }
        } finally {
            wantedSize = NO_RESIZE;
        }
    }

    private void shrink(int newSize) {
        int end = size;
        size = newSize;
        for (int index = newSize; index < end; index++) {
            set(index, Tag.NULL);
        }
        reallocate(newSize);
    }

    private void reallocate(long newSize) {
        if (Long.numberOfLeadingZeros(newSize) < Integer.numberOfTrailingZeros(ZVAL_BYTES)) {
            throw MemoryExhausted.overflow(newSize, ZVAL_BYTES, 0);
        }
        address = heap.allocator().reallocate(address, newSize * ZVAL_BYTES);
        if (newSize > row.values.length || newSize < row.values.length / 4) {
            // Spare room on the Java side keeps a loop of small resizes linear.
            ZvalRow resized = new ZvalRow(Math.toIntExact(Math.max(newSize, size + size / 8L)));
            System.arraycopy(row.values, 0, resized.values, 0, size);
            System.arraycopy(row.numbers, 0, resized.numbers, 0, size);
            row = resized;
        }
        Arrays.fill(row.values, size, (int) newSize, Tag.NULL);
        size = (int) newSize;
    }

    /** Releases the elements from the last to the first. Their destructors find the array empty. */
    @Override
    public void free() {
        ZvalRow old = row;
        int oldSize = size;
        int oldAddress = address;
        row = new ZvalRow(0);
        size = 0;
        address = Allocator.NOWHERE;
        for (int index = oldSize - 1; index >= 0; index--) {
            heap.release(old.rawAt(index));
        }
        heap.allocator().freeIfAllocated(oldAddress);
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addAllocation(address);
        for (int index = 0; index < size; index++) {
            edges.add(Edges.Kind.ELEMENT, null, index, get(index));
        }
    }
}
