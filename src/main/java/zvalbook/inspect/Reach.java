package zvalbook.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.heap.ZvalRow;

/** All that one block leads to: the blocks with their bytes, and a fingerprint by which a later walk sees a change. */
final class Reach extends BoundedWalk {
    private static final int BLOCK_STEPS = 8;
    private static final int BYTES_PER_STEP = 4;
    private static final int MAX_HASHED_BYTES = 1 << 20;
    private static final int MAX_HASHED_KEY_BYTES = 64;
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final BlockSet seen = new BlockSet();
    private final List<Block> blocks = new ArrayList<>();
    private final ZvalRow scratchSlot = new ZvalRow(1);
    private final long[] bytes;
    private final long ownBytes;
    private final long totalBytes;
    private final long budget;
    private long fingerprint;
    private boolean passesWeakEntry;
    /** Whether there is a block that is changed in place even while it is shared: anything but a string or an array. */
    private boolean hasIdentities;
    /** Whether code can get at a block without holding a count of it. */
    private boolean hasBackDoor;
    /** The counts on containers that come from elsewhere, apart from the one that leads to the first block. */
    private long outsideCounts;

    /** Walks. */
    Reach(Heap heap, Block start, long budget) {
        super(heap, budget);
        this.budget = budget;
        outsideCounts = start instanceof PhpString ? 0 : -1;
        seen.add(start);
        blocks.add(start);
        LongStream.Builder sizes = LongStream.builder();
        for (int next = 0; next < blocks.size(); next++) {
            Block block = blocks.get(next);
            sizes.add(list(block));
            noteSharing(heap, block);
            // Putting a value behind a reference does not change the value.
            if (steps() < budget && !(block == start && block instanceof Ref)) {
                mixContents(block);
            }
        }
        bytes = sizes.build().toArray();
        totalBytes = Arrays.stream(bytes).sum();
        Value target = start.deref();
        ownBytes = Blocks.ownBytes(heap, start)
                + (target != start && target instanceof Block inner ? Blocks.ownBytes(heap, inner) : 0);
    }

    /** The bytes besides those of the block itself and, if it is a reference, of its target. */
    Amount beyondOwn() {
        return new Amount(Math.max(0, totalBytes - ownBytes), isCut());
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

    /** Adds the blocks that live as long as the first does. A WeakMap's value needs its key too, so it may not. */
    void addKeptAliveTo(BlockSet alive) {
        if (passesWeakEntry) {
            alive.add(blocks.get(0));
        } else {
            alive.addAll(seen);
        }
    }

    /**
     * Whether a new walk would find the same, given that no code has used the variable that holds the first block.
     * Other holders of an array or a string separate it before they write; all else must have no other holders.
     */
    boolean standsFor(long newBudget) {
        boolean sealed = !passesWeakEntry && !hasBackDoor && (!hasIdentities || outsideCounts == 0);
        return sealed && (budget == newBudget || steps() < Math.min(budget, newBudget));
    }

    boolean isSameAs(Reach other) {
        return fingerprint == other.fingerprint && steps() == other.steps() && Arrays.equals(bytes, other.bytes);
    }

    /** Walks that were cut at different points cannot be compared. */
    boolean differsFrom(Reach earlier) {
        boolean comparable = (!isCut() && !earlier.isCut()) || steps() == earlier.steps();
        return comparable && fingerprint != earlier.fingerprint;
    }

    @Override
    void follow(Block target) {
        outsideCounts -= target instanceof PhpString ? 0 : 1;
        if (seen.add(target)) {
            blocks.add(target);
            charge(BLOCK_STEPS);
        }
    }

    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        passesWeakEntry = true;
        super.addWeakEntry(entry);
    }

    @Override
    void element(PhpArray array, int position) {
        mix(array.indexAt(position));
        mixSlot(array.rawAt(position), array.bitsAt(position));
    }

    @Override
    void stored(Value value) {
        scratchSlot.setAt(0, value);
        mixSlot(scratchSlot.rawAt(0), scratchSlot.bitsAt(0));
    }

    private void noteSharing(Heap heap, Block block) {
        if (block instanceof PhpString) {
            return;
        }
        outsideCounts += block.refcount();
        if (!(block instanceof PhpArray)) {
            hasIdentities = true;
            // A run of the collector gives some builtin objects a property table.
            hasBackDoor |= block instanceof PhpObject object
                    ? !heap.weakHolders().of(object).isEmpty()
                            || (object.getsTableFromCollector() && object.propertyTable() == null)
                    : block instanceof PhpResource;
        }
    }

    private void mixContents(Block block) {
        if (block instanceof PhpString string) {
            mixText(string, MAX_HASHED_BYTES);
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
        charge(Math.min(string.length(), maxBytes) / BYTES_PER_STEP);
        mix(string.length());
        for (int i = 0; i < Math.min(string.length(), maxBytes); i++) {
            mix(string.byteAt(i));
        }
    }

    private void mix(long value) {
        fingerprint = Long.rotateLeft((fingerprint + value + 1) * MULTIPLIER, Integer.SIZE);
    }
}
