package zvalbook.heap.alloc;

/**
 * Hears each change in {@link Allocator#used}, once and just after it is made. The bytes are as from
 * {@link Allocator#usedBy}, so they add up to that total.
 */
public interface AllocationListener {
    /** With {@code isCode}, the block is a part of the estimate that {@link CodeMemory} keeps. */
    void allocated(int address, long bytes, boolean isCode);

    void freed(int address, long bytes);

    /** The address is the same if the block could stay in its place, and the bytes may be too. */
    void resized(int oldAddress, long oldBytes, int address, long bytes);

    /** A change in memory that has no address, since it is a part of the baseline. */
    void baselineChanged(long bytes);
}
