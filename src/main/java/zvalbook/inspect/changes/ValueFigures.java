package zvalbook.inspect.changes;

import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.Vm;

/** The table's figures for a single value, wherever that is held. */
public final class ValueFigures {
    private static final long MAX_STEPS = 1L << 25;

    private ValueFigures() {}

    /** Those of its own block, with an array's storage or an object's property table. */
    public static long bytesOf(Heap heap, Value value) {
        return value.isCounted() ? Blocks.ownBytes(heap, (Block) value) : 0;
    }

    /** The bytes that it leads to besides its own and, if it is a reference, its target's. */
    public static Amount reachedFrom(Vm vm, Value value) {
        if (!value.isCounted()) {
            return Amount.NONE;
        }
        ReachableSet reach = ReachabilityWalk.from(vm, (Block) value, MAX_STEPS, new Fingerprint.Checksums());
        vm.pollInterrupt();
        return reach.beyondOwn();
    }
}
