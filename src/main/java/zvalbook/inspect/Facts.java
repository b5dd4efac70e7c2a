package zvalbook.inspect;

import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;

/** The table's figures for a single value, wherever that is held. */
public final class Facts {
    private static final long MAX_STEPS = 1L << 25;

    private Facts() {}

    /** Those of its own block, with an array's storage or an object's property table. */
    public static long bytesOf(Heap heap, Value value) {
        return value.isCounted() ? Blocks.ownBytes(heap, (Block) value) : 0;
    }

    /** The bytes that it leads to besides its own and, if it is a reference, its target's. */
    public static Amount reachedFrom(Heap heap, Value value) {
        return value.isCounted() ? new Reach(heap, (Block) value, MAX_STEPS).beyondOwn() : Amount.NONE;
    }
}
