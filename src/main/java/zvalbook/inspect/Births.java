package zvalbook.inspect;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import zvalbook.heap.Block;
import zvalbook.heap.HeapListener;

/** Remembers the first blocks that a cell allocates. After those it costs a busy loop one comparison. */
final class Births implements HeapListener {
    private static final int CAPACITY = 10_000;

    /** Weak, or a loop that makes large strings would fill Java's heap with freed ones. */
    private final List<WeakReference<Block>> recorded = new ArrayList<>();

    @Override
    public void allocated(Block block) {
        if (recorded.size() < CAPACITY) {
            recorded.add(new WeakReference<>(block));
        }
    }

    /** Those that still live, and forgets them all. */
    Set<Block> drain() {
        Set<Block> born = Blocks.newSet();
        for (WeakReference<Block> reference : recorded) {
            Block block = reference.get();
            if (block != null && !Blocks.isFreed(block)) {
                born.add(block);
            }
        }
        recorded.clear();
        return born;
    }
}
