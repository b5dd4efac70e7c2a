package zvalbook.heap;

/** Hears what happens on the heap. A listener must not count, allocate or release. */
public interface HeapListener {
    default void allocated(Block block) {}

    default void freed(Block block) {}

    /** A string was reallocated, or an array's storage was made, replaced or freed. The sizes are as the allocator gave. */
    default void resized(Block block, long bytesBefore, long bytesNow) {}

    /** A write found {@code original} shared, and went to {@code copy} instead. */
    default void separated(Block original, Block copy) {}
}
