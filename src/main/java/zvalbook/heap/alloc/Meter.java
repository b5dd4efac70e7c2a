package zvalbook.heap.alloc;

/** Adds up what the allocator does from the moment that it is {@linkplain Allocator#attach attached}. */
public final class Meter {
    private long allocations;
    private long frees;
    private long allocatedBytes;
    private long freedBytes;
    long peak;

    public long allocations() {
        return allocations;
    }

    public long frees() {
        return frees;
    }

    public long allocatedBytes() {
        return allocatedBytes;
    }

    public long freedBytes() {
        return freedBytes;
    }

    /** The most that was in use at once, above the start. */
    public long peak() {
        return peak;
    }

    public long change() {
        return allocatedBytes - freedBytes;
    }

    void took(long bytes) {
        allocations++;
        resized(bytes);
    }

    void gave(long bytes) {
        frees++;
        resized(-bytes);
    }

    void resized(long bytes) {
        if (bytes > 0) {
            allocatedBytes += bytes;
        } else {
            freedBytes -= bytes;
        }
        peak = Math.max(peak, change());
    }
}
