package zvalbook.heap;

/** Hears what happens on the heap. A listener must not count, allocate or release. */
public interface HeapListener {
    default void allocated(Block block) {}

    default void freed(Block block) {}

    /** A write found {@code original} shared, and went to {@code copy} instead. */
    default void separated(Block original, Block copy) {}
}
