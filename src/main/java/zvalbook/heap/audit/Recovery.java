package zvalbook.heap.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;

/**
 * Makes the heap true again after a fatal error or an interrupt has cut through the VM. Real PHP throws its heap away
 * then; a notebook must keep its variables. Rather than ask every opcode and builtin to clean up after itself at any
 * point, this recounts from the roots that remain and frees the rest, without running destructors.
 */
public final class Recovery {
    private Recovery() {}

    /** Returns a test of whether a block was reached. The others are gone, and nothing has told them. */
    public static Predicate<Block> run(Heap heap, Consumer<Edges> vmRoots, @Nullable HeapAudit audit) {
        heap.abandonFreeing();
        Census census = new Census(heap, vmRoots);
        census.unowned(heap.allocator()).stream().forEach(heap.allocator()::free);
        if (audit != null) {
            audit.forgetSwept(census::contains);
        }

        List<Block> lostHolders = new ArrayList<>();
        for (Block block : census.blocks()) {
            int holders = census.holdersOf(block);
            if (holders < block.refcount() || holders == 0) {
                // One count stands in for all the holders that were lost, and is released below.
                lostHolders.add(block);
                holders++;
            }
            block.recount(holders);
        }

        heap.releaseWithoutDestructors(lostHolders);
        return census::contains;
    }

    /**
     * For a heap in which Java code that will go on later has counts and memory that it does not list. They cannot be
     * told from those that were lost, so this releases only what the dropped frames list, and leaves the rest to a later
     * {@link #run}.
     */
    public static void releaseDropped(Heap heap, Consumer<Edges> vmRoots, List<Block> dropped) {
        heap.abandonFreeing();
        List<Block> lost = new ArrayList<>(dropped);
        // An instruction that was cut short may have freed an operand that is still in its slot.
        lost.removeIf(block -> block.refcount() <= 0);
        Census census = new Census(heap, edges -> {
            vmRoots.accept(edges);
            lost.forEach(block -> edges.add(Edges.Kind.TEMPORARY, null, 0, block));
        });
        for (Block block : census.blocks()) {
            if (census.holdersOf(block) > block.refcount()) {
                block.recount(census.holdersOf(block));
            }
        }
        heap.releaseWithoutDestructors(lost);
    }
}
