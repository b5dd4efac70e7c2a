package zvalbook.heap.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Heap.HeapListener;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;

/**
 * Checks the VM's own counting: every refcount must equal the holders that can be found, and every allocation must
 * have an owner. It catches a leak or a double release wherever it was made.
 */
public final class HeapAudit implements HeapListener {
    private static final int MAX_FINDINGS = 10;
    private static final int MAX_QUOTED_BYTES = 40;

    private final Heap heap;

    /** Known from events, because a leaked block is one that no walk reaches. */
    private final Set<Block> live = Collections.newSetFromMap(new IdentityHashMap<>());

    private HeapAudit(Heap heap) {
        this.heap = heap;
    }

    /** Starts to watch a heap on which nothing has been made yet. */
    public static HeapAudit watch(Heap heap) {
        HeapAudit audit = new HeapAudit(heap);
        heap.addListener(audit);
        return audit;
    }

    @Override
    public void allocated(Block block) {
        live.add(block);
    }

    @Override
    public void freed(Block block) {
        if (!live.remove(block)) {
            throw new IllegalStateException("freed twice: " + describe(block));
        }
    }

    /** What is wrong, in words; empty if all is well. */
    public List<String> check(Consumer<Edges> vmRoots) {
        return check(vmRoots, true);
    }

    /** Unless {@code allIsListed}, a count or an allocation may belong to Java code that is suspended. */
    public List<String> check(Consumer<Edges> vmRoots, boolean allIsListed) {
        Census census = new Census(heap, vmRoots);
        live.forEach(census::include);
        census.walk();
        List<String> findings = new ArrayList<>();
        for (Block block : census.blocks()) {
            if (!live.contains(block)) {
                findings.add(describe(block) + " is held after it was freed");
            } else if (census.holdersOf(block) > block.refcount()
                    || (allIsListed && census.holdersOf(block) < block.refcount())) {
                findings.add(describe(block) + " has refcount " + block.refcount() + " and " + census.holdersOf(block)
                        + " holders");
            }
        }
        census.unowned(heap.allocator()).stream()
                .limit(allIsListed ? MAX_FINDINGS : 0)
                .forEach(address -> findings.add(heap.allocator().sizeOf(address) + " bytes have no owner"));
        return findings.subList(0, Math.min(findings.size(), MAX_FINDINGS));
    }

    /** Forgets the blocks that a {@link Recovery} swept away without knowing them. */
    public void forgetSwept(Predicate<Block> survives) {
        live.removeIf(survives.negate());
    }

    private static String describe(Block block) {
        if (block instanceof PhpString string) {
            return "string \"" + string.toString().substring(0, Math.min(string.length(), MAX_QUOTED_BYTES)) + '"';
        }
        if (block instanceof PhpObject object) {
            return "object " + object.layout().displayName() + " #" + object.handle();
        }
        return block instanceof PhpArray array ? "array of " + array.count() : "a " + block.type();
    }
}
