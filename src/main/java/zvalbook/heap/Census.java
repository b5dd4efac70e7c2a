package zvalbook.heap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A count of every block's holders and of all memory accounted for, taken by walking the edges. */
final class Census implements Edges {
    private final IdentityHashMap<Block, int[]> holders = new IdentityHashMap<>();
    private final List<Block> blocks = new ArrayList<>();
    private final BitSet addresses = new BitSet();
    private int walked;

    /** Walks from the VM's roots, and from all objects and possible roots, so that garbage is counted too. */
    Census(Heap heap, Consumer<Edges> vmRoots) {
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
            include((Block) target)[0]++;
        }
    }

    @Override
    public void addAllocation(int address) {
        if (Allocator.isOnHeap(address)) {
            addresses.set(address);
        }
    }

    int[] include(Block block) {
        int[] count = holders.get(block);
        if (count == null) {
            count = new int[1];
            holders.put(block, count);
            blocks.add(block);
        }
        return count;
    }

    void walk() {
        while (walked < blocks.size()) {
            Block block = blocks.get(walked++);
            addAllocation(block.address);
            block.listEdges(this);
        }
    }

    /** Every block met, in an order that is the same on every run. */
    List<Block> blocks() {
        return blocks;
    }

    boolean contains(Block block) {
        return holders.containsKey(block);
    }

    int holdersOf(Block block) {
        return holders.get(block)[0];
    }

    /** The allocations that nothing in the census owns. */
    BitSet unowned(Allocator allocator) {
        BitSet unowned = allocator.allocatedAddresses();
        unowned.andNot(addresses);
        return unowned;
    }
}
