package zvalbook.inspect;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** A walk over blocks that stops when its steps are spent. A slot is one step; edges and blocks cost more. */
abstract class BoundedWalk implements Edges {
    private static final int EDGE_STEPS = 2;

    private final Heap heap;
    private final long budget;
    private long steps;
    private boolean cut;
    private long listedBytes;

    BoundedWalk(Heap heap, long budget) {
        this.heap = heap;
        this.budget = budget;
    }

    /** One count that the block being listed holds. */
    abstract void follow(Block target);

    /** Each element of an array being listed, counted or not. */
    void element(PhpArray array, int position) {}

    /** Each value in a builtin container being listed, counted or not. */
    void stored(Value value) {}

    /** Whether an edge of the block being listed is to be followed. */
    boolean admits(Kind kind, @Nullable PhpString name) {
        return true;
    }

    /** Follows a block's edges, or as many as the steps allow, and returns the bytes of the block's allocations. */
    final long list(Block block) {
        listedBytes = Blocks.bytesAt(heap, block.address());
        listing(block instanceof PhpArray array ? () -> listArray(array) : () -> block.listEdges(this));
        return listedBytes;
    }

    /** Runs code that spends steps, until it ends or they do. */
    final void listing(Runnable work) {
        try {
            work.run();
        } catch (EnoughEdges enough) {
            cut = true;
        }
    }

    /** An array's own listing passes over numbers in silence, so it could not be stopped among them. */
    private void listArray(PhpArray array) {
        addAllocation(array.dataAddress());
        for (int position = 0; position < array.used(); position++) {
            spend(1);
            Value value = array.rawAt(position);
            if (value != null) {
                element(array, position);
                followIfCounted(Kind.ELEMENT, null, value);
                addIfSet(Kind.KEY, null, array.nameAt(position));
            }
        }
    }

    @Override
    public final void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (kind == Kind.ELEMENT || kind == Kind.STORED) {
            spend(1);
            stored(target);
        }
        followIfCounted(kind, name, target);
    }

    private void followIfCounted(Kind kind, @Nullable PhpString name, Value target) {
        if (target.isCounted() && admits(kind, name)) {
            spend(EDGE_STEPS);
            follow((Block) target);
        }
    }

    @Override
    public final void addAllocation(int address) {
        listedBytes += Blocks.bytesAt(heap, address);
    }

    final void spend(long cost) {
        if (steps >= budget) {
            throw new EnoughEdges();
        }
        steps += cost;
    }

    /** Counts work that is done whether or not steps are left. */
    final void charge(long cost) {
        steps += cost;
    }

    final long steps() {
        return steps;
    }

    final boolean isCut() {
        return cut;
    }
}
