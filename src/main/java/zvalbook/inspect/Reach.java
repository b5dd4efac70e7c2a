package zvalbook.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;

/** All that one block leads to: the blocks with their bytes, and a fingerprint by which a later walk sees a change. */
final class Reach extends BoundedWalk {
    private static final int BYTES_PER_STEP = 4;
    private static final int MAX_HASHED_BYTES = 1 << 20;
    private static final int MAX_HASHED_KEY_BYTES = 64;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final Set<Block> seen = Blocks.newSet();
    private final List<Block> blocks = new ArrayList<>();
    private final long[] bytes;
    private final long ownBytes;
    private long fingerprint;

    Reach(Heap heap, Block start, long budget) {
        super(heap, budget);
        seen.add(start);
        blocks.add(start);
        List<Long> sizes = new ArrayList<>();
        while (sizes.size() < blocks.size()) {
            Block block = blocks.get(sizes.size());
            sizes.add(list(block));
            // Putting a value behind a reference does not change the value.
            if (steps() < budget && !(block == start && block instanceof Ref)) {
                mixContents(block);
            }
        }
        bytes = sizes.stream().mapToLong(Long::longValue).toArray();
        Value target = start.deref();
        ownBytes = Blocks.ownBytes(heap, start)
                + (target != start && target instanceof Block inner ? Blocks.ownBytes(heap, inner) : 0);
    }

    /** The bytes besides those of the block itself and, if it is a reference, of its target. */
    Amount beyondOwn() {
        return new Amount(Math.max(0, Arrays.stream(bytes).sum() - ownBytes), isCut());
    }

    /** The bytes, as they were at the walk, of the blocks that have been freed since and are not in the set yet. */
    Amount claimFreed(Set<Block> claimed) {
        long freed = 0;
        for (int i = 0; i < bytes.length; i++) {
            if (Blocks.isFreed(blocks.get(i)) && claimed.add(blocks.get(i))) {
                freed += bytes[i];
            }
        }
        return new Amount(freed, isCut());
    }

    /** Walks that were cut at different points cannot be compared. */
    boolean differsFrom(Reach earlier) {
        boolean comparable = (!isCut() && !earlier.isCut()) || steps() == earlier.steps();
        return comparable && fingerprint != earlier.fingerprint;
    }

    @Override
    void follow(Block target) {
        if (seen.add(target)) {
            blocks.add(target);
            charge(BLOCK_STEPS);
        }
    }

    @Override
    void element(PhpArray array, int position) {
        mix(array.indexAt(position));
        mixSlot(array.rawAt(position), array.bitsAt(position));
    }

    private void mixContents(Block block) {
        if (block instanceof PhpString string) {
            mixText(string, MAX_HASHED_BYTES);
            charge(Math.min(string.length(), MAX_HASHED_BYTES) / BYTES_PER_STEP);
        } else if (block instanceof Ref ref) {
            mixSlot(ref.raw(), ref.bits());
        } else if (block instanceof PhpObject object) {
            for (int slot = 0; slot < object.layout().slotCount(); slot++) {
                mixSlot(object.rawAt(slot), object.bitsAt(slot));
            }
        }
    }

    private void mixSlot(@Nullable Value raw, long bits) {
        mix(raw == null ? 0 : raw.type().ordinal());
        if (Tag.marksNumber(raw)) {
            mix(bits);
        } else if (raw instanceof PhpString string && string.isInterned()) {
            mixText(string, MAX_HASHED_KEY_BYTES);
        } else if (raw instanceof Block block) {
            mix(block.address());
        }
    }

    private void mixText(PhpString string, int maxBytes) {
        mix(string.length());
        for (int i = 0; i < Math.min(string.length(), maxBytes); i++) {
            mix(string.byteAt(i));
        }
    }

    private void mix(long value) {
        fingerprint = Long.rotateLeft((fingerprint + value + 1) * MULTIPLIER, Integer.SIZE);
    }
}
