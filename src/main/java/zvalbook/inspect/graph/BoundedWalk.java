package zvalbook.inspect.graph;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.inspect.snapshot.EnoughEdges;
import zvalbook.vm.Vm;

/**
 * A walk over blocks that is cut short when its steps are spent, or by an interrupt. A slot is one step; edges and
 * blocks cost more. It throws nothing, so that the table can still be drawn from what it has found.
 */
public abstract class BoundedWalk implements Edges {
    private static final int EDGE_STEPS = 2;
    private static final int STEPS_BETWEEN_POLLS = 1 << 16;

    public final Heap heap;
    private final Vm vm;
    private final long budget;
    private long steps;
    private long nextPoll;
    private boolean cut;
    private boolean interrupted;
    private long listedBytes;

    public BoundedWalk(Vm vm, long budget) {
        this.vm = vm;
        this.budget = budget;
        heap = vm.heap();
        nextPoll = Math.min(budget, STEPS_BETWEEN_POLLS);
    }

    /** One count that the block being listed holds. */
    public abstract void follow(Block target);

    /** Each position of an array being listed, holes included. */
    public void element(PhpArray array, int position) {}

    /** Each edge that any other block lists, counted or not. Returns whether it is to be followed. */
    public boolean admits(Kind kind, @Nullable PhpString name, long index, Value target) {
        return true;
    }

    /** Follows a block's edges, or as many as the steps allow, and returns the bytes of the block's allocations. */
    public final long list(Block block) {
        listedBytes = Blocks.bytesAt(heap, block.address());
        try {
            if (block instanceof PhpArray array) {
                listArray(array);
            } else if (!cut) {
                spend(0);
                block.listEdges(this);
            }
        } catch (EnoughEdges enough) {
            cut = true;
        }
        return listedBytes;
    }

    /** Runs code that spends steps, until it ends or they do. */
    public final void listing(Runnable work) {
        try {
            if (!cut) {
                work.run();
            }
        } catch (EnoughEdges enough) {
            cut = true;
        }
    }

    /** An array's own listing passes over numbers in silence, so it could not be stopped among them. */
    private void listArray(PhpArray array) {
        addAllocation(array.dataAddress());
        for (int position = 0; position < array.used() && !cut; position++) {
            spend(1);
            element(array, position);
            Value value = array.rawAt(position);
            if (value != null) {
                followIfCounted(value);
                PhpString key = array.nameAt(position);
                if (key != null) {
                    followIfCounted(key);
                }
            }
        }
    }

    @Override
    public final void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (kind == Kind.ELEMENT || kind == Kind.STORED) {
            spend(1);
        }
        if (admits(kind, name, index, target)) {
            followIfCounted(target);
        }
    }

    private void followIfCounted(Value target) {
        if (target.isCounted()) {
            spend(EDGE_STEPS);
            follow((Block) target);
        }
    }

    @Override
    public final void addAllocation(int address) {
        listedBytes += Blocks.bytesAt(heap, address);
    }

    public final void spend(long cost) {
        if (steps >= nextPoll) {
            interrupted = steps < budget && vm.pending().isInterrupted();
            if (steps >= budget || interrupted) {
                throw new EnoughEdges();
            }
            nextPoll = Math.min(budget, steps + STEPS_BETWEEN_POLLS);
        }
        steps += cost;
    }

    /** Counts work that is done whether or not steps are left. */
    public final void charge(long cost) {
        steps += cost;
    }

    public final long steps() {
        return steps;
    }

    public final boolean isCut() {
        return cut;
    }

    /** Whether it was an interrupt that cut it short. */
    public final boolean wasInterrupted() {
        return interrupted;
    }
}
