package zvalbook.inspect;

import java.util.BitSet;
import java.util.Set;
import zvalbook.heap.Allocator;
import zvalbook.heap.Block;

/** A set of live blocks, a bit for each address, so that a walk over millions stays quick. It holds until code runs. */
final class BlockSet {
    private final BitSet addresses = new BitSet();

    /** The blocks that are part of another or of compiled code, and have no address of their own. */
    private final Set<Block> embedded = Blocks.newSet();

    /** Returns whether the block was not in the set yet. */
    boolean add(Block block) {
        if (!Allocator.isOnHeap(block.address())) {
            return embedded.add(block);
        }
        boolean absent = !addresses.get(block.address());
        addresses.set(block.address());
        return absent;
    }

    boolean contains(Block block) {
        return Allocator.isOnHeap(block.address()) ? addresses.get(block.address()) : embedded.contains(block);
    }

    void clear() {
        addresses.clear();
        embedded.clear();
    }
}
