package zvalbook.heap.alloc;

import java.util.ArrayList;
import java.util.List;

/** Several blocks of {@link Scratch} memory that a C function takes one by one and gives back together. */
public final class ScratchList implements AutoCloseable {
    private final Allocator allocator;
    private final List<Scratch> blocks = new ArrayList<>();

    public ScratchList(Allocator allocator) {
        this.allocator = allocator;
    }

    public void add(long bytes) {
        blocks.add(new Scratch(allocator).resize(bytes));
    }

    @Override
    public void close() {
        blocks.forEach(Scratch::close);
        blocks.clear();
    }
}
