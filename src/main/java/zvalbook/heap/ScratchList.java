package zvalbook.heap;

import java.util.ArrayList;
import java.util.List;

/** Several blocks of {@link Scratch} memory that a C function takes one by one and gives back together. */
public final class ScratchList implements AutoCloseable {
    private final Heap heap;
    private final List<Scratch> blocks = new ArrayList<>();

    public ScratchList(Heap heap) {
        this.heap = heap;
    }

    public void add(long bytes) {
        blocks.add(heap.scratch(bytes));
    }

    @Override
    public void close() {
        blocks.forEach(Scratch::close);
        blocks.clear();
    }
}
