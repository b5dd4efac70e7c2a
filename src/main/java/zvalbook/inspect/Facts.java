package zvalbook.inspect;

import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.vm.Vm;

/** The table's figures for a single value, wherever that is held. */
public final class Facts {
    private static final long MAX_STEPS = 1L << 25;

    private Facts() {}

    /** Those of its own block, with an array's storage or an object's property table. */
    public static long bytesOf(Heap heap, Value value) {
        return value.isCounted() ? Blocks.ownBytes(heap, (Block) value) : 0;
    }

    /** The bytes that it leads to besides its own and, if it is a reference, its target's. */
    public static Amount reachedFrom(Vm vm, Value value) {
        if (!value.isCounted()) {
            return Amount.NONE;
        }
        Reach reach = ReachWalk.from(vm, (Block) value, MAX_STEPS, new Fingerprint.Checksums());
        vm.pollInterrupt();
        return reach.beyondOwn();
    }
}
