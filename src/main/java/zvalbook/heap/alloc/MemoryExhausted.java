package zvalbook.heap.alloc;

/** An allocation that was refused before it changed anything. PHP makes a fatal error of it. */
public final class MemoryExhausted extends RuntimeException {
    private static final long serialVersionUID = 1;

    private MemoryExhausted(String message) {
        super(message, null, false, false);
    }

    static MemoryExhausted overLimit(long limit, long asked) {
        return new MemoryExhausted(
                "Allowed memory size of " + limit + " bytes exhausted (tried to allocate " + asked + " bytes)");
    }

    public static MemoryExhausted outOfMemory(long allocated, long asked) {
        return new MemoryExhausted(
                "Out of memory (allocated " + allocated + " bytes) (tried to allocate " + asked + " bytes)");
    }

    static MemoryExhausted javaHeapFull(long allocated, long asked) {
        return new MemoryExhausted(outOfMemory(allocated, asked).getMessage() + ". " + JavaHeap.advice());
    }

    /** The engine would have run out of memory or of stack, since it frees no link before the end of the chain. */
    public static MemoryExhausted endlessDestruction() {
        return new MemoryExhausted("Destructors keep making objects to destroy. Infinite recursion?");
    }

    public static MemoryExhausted overflow(long count, long size, long offset) {
        return new MemoryExhausted(
                "Possible integer overflow in memory allocation (" + count + " * " + size + " + " + offset + ")");
    }
}
