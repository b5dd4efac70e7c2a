package zvalbook.inspect.snapshot;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Allocator;

/** The sizes and the state of blocks, as the allocator has them. */
public final class Blocks {
    private Blocks() {}

    public static long bytesAt(Heap heap, int address) {
        return address == Allocator.NOWHERE ? 0 : heap.allocator().sizeOf(address);
    }

    /** An array's storage, or an object's property table with its storage. */
    static long dataBytes(Heap heap, Block block) {
        if (block instanceof PhpObject object && object.propertyTable() != null) {
            return ownBytes(heap, object.propertyTable());
        }
        return block instanceof PhpArray array ? bytesAt(heap, array.dataAddress()) : 0;
    }

    public static long ownBytes(Heap heap, Block block) {
        return bytesAt(heap, block.address()) + dataBytes(heap, block);
    }

    /** What a separation had to copy. */
    public static long copiedBytes(Heap heap, Block original, Block copy) {
        if (copy instanceof PhpArray array) {
            return (long) array.used()
                    * (array.isPacked() ? heap.profile().packedSlotBytes() : ArrayStorage.BUCKET_BYTES);
        }
        return Math.min(((PhpString) original).length(), ((PhpString) copy).length());
    }

    /** An array that is embedded in another block never had an address, but has storage while it lives. */
    public static boolean isFreed(Block block) {
        return block.isCounted()
                && block.address() == Allocator.NOWHERE
                && !(block instanceof PhpArray array && array.hasStorage());
    }

    /** Strings are equal by their bytes, so a set of blocks must go by identity. */
    public static Set<Block> newSet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
