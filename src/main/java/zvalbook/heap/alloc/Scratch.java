package zvalbook.heap.alloc;

/**
 * Working memory that one of PHP's C functions takes with {@code emalloc} and gives back before it returns. Nothing is
 * stored in it: it only counts towards the peak and {@code memory_limit}. Hold it in a try-with-resources statement.
 */
public final class Scratch implements AutoCloseable {
    private final Allocator allocator;
    private int address = Allocator.NOWHERE;

    public Scratch(Allocator allocator) {
        this.allocator = allocator;
    }

    /** Takes the memory, or gives it another size as {@code erealloc} does. */
    public Scratch resize(long bytes) {
        address = allocator.reallocate(address, bytes);
        return this;
    }

    /** Hands the memory over to a new owner. */
    public int surrender() {
        int surrendered = address;
        address = Allocator.NOWHERE;
        return surrendered;
    }

    @Override
    public void close() {
        allocator.freeIfAllocated(address);
        address = Allocator.NOWHERE;
    }
}
