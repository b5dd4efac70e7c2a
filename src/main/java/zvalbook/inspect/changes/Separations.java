package zvalbook.inspect.changes;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap.HeapListener;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.inspect.snapshot.Blocks;

/** Remembers, for the copies that writes have made during a cell, what each was copied from. */
public final class Separations implements HeapListener {
    private static final int CAPACITY = 2048;

    private final List<Separation> recorded = new ArrayList<>();

    /** Weak, or a loop that copies a large string would fill Java's heap with freed ones. */
    private record Separation(WeakReference<Block> original, WeakReference<Block> copy) {
        boolean isObsolete() {
            return isGone(original.get()) || isGone(copy.get());
        }

        private static boolean isGone(@Nullable Block block) {
            return block == null || Blocks.isFreed(block);
        }
    }

    @Override
    public boolean hearsEveryBlock() {
        return false;
    }

    @Override
    public void separated(Block original, Block copy) {
        if (original == PhpArray.EMPTY || original == PhpString.EMPTY) {
            return;
        }
        if (recorded.size() == CAPACITY) {
            recorded.removeIf(Separation::isObsolete);
            recorded.subList(Math.min(recorded.size(), CAPACITY / 2), recorded.size())
                    .clear();
        }
        recorded.add(new Separation(new WeakReference<>(original), new WeakReference<>(copy)));
    }

    /** The original of each copy, where both still live, and forgets them all. */
    public IdentityHashMap<Block, Block> drain() {
        IdentityHashMap<Block, Block> originals = new IdentityHashMap<>();
        for (Separation separation : recorded) {
            if (!separation.isObsolete()) {
                originals.put(separation.copy().get(), separation.original().get());
            }
        }
        recorded.clear();
        return originals;
    }
}
