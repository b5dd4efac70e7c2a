package zvalbook.heap.audit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;

/** A count of every block's holders and of all memory accounted for, taken by walking the edges. */
public final class Census implements Edges {
    private final BlockIndex index = new BlockIndex();
    private final List<Block> blocks = index.blocks();
    private int[] holders = new int[64];
    private final BitSet addresses = new BitSet();
    private int walked;

    /** Walks from the VM's roots, and from all objects and possible roots, so that garbage is counted too. */
    public Census(Heap heap, Consumer<Edges> vmRoots) {
        heap.listOwnEdges(this);
        vmRoots.accept(this);
        for (int handle = 1; handle < heap.objects().top(); handle++) {
            if (heap.objects().get(handle) != null) {
                include(heap.objects().get(handle));
            }
        }
        heap.collector().roots().forEach(this::include);
        walk();
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {
        if (target.isCounted()) {
            int number = include((Block) target);
            holders[number]++;
        }
    }

    @Override
    public void addAllocation(int address) {
        if (Allocator.isOnHeap(address)) {
            addresses.set(address);
        }
    }

    int include(Block block) {
        int number = index.add(block);
        if (number == holders.length) {
            holders = Arrays.copyOf(holders, number + number / 2);
        }
        return number;
    }

    void walk() {
        while (walked < blocks.size()) {
            Block block = blocks.get(walked++);
            addAllocation(block.address());
            block.listEdges(this);
        }
    }

    /** Every block met, in an order that is the same on every run. */
    public List<Block> blocks() {
        return blocks;
    }

    boolean contains(Block block) {
        return index.numberOf(block) != BlockIndex.NONE;
    }

    int holdersOf(Block block) {
        return holders[index.numberOf(block)];
    }

    /** The allocations that nothing in the census owns. */
    BitSet unowned(Allocator allocator) {
        BitSet unowned = allocator.allocatedAddresses();
        unowned.andNot(addresses);
        return unowned;
    }
}
