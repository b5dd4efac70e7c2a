package zvalbook.inspect.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.changes.Checkpoint.Tracked;
import zvalbook.inspect.changes.TrackedSymbols.Rank;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.RootGroup;
import zvalbook.vm.Vm;

/** The bytes that no variable's row accounts for, by what they are for, at the end of one cell. */
public final class UnseenMemory {
    static final String STATICS = "statics";

    private final Heap heap;
    private final Map<String, Size> parts = new LinkedHashMap<>();

    /** The parts that were too large to add up. */
    private final Set<String> unknown = new HashSet<>();

    /** The blocks of the variables, and of the parts so far. */
    private final BlockSet claimed = new BlockSet();

    private final List<Object> code;
    private final RootWalk literals;

    /** By how much one part has grown. */
    public record Growth(String purpose, long bytes) {}

    /** A part's bytes, and those of them that neither a variable nor an earlier part leads to. */
    private static final class Size {
        final BlockSet blocks = new BlockSet();
        long all;
        long alone;
    }

    /** The walk of the literals is taken over from the measure before, if the same code is there: a library has thousands. */
    public UnseenMemory(Vm vm, Checkpoint checkpoint, @Nullable UnseenMemory before) {
        heap = vm.heap();
        for (Tracked tracked : checkpoint.symbols()) {
            if (tracked.reachable() != null && tracked.symbol().isVariable() && tracked.rank() != Rank.NEVER) {
                tracked.reachable().addAllTo(claimed);
            }
        }
        code = vm.code().contents();
        literals = before != null && before.code.equals(code) && before.literals.isComplete()
                ? before.literals
                : new RootWalk(vm, RootGroup.LITERALS, vm.code()::listEdges);
        add(literals);
        addSymbols(checkpoint, STATICS, tracked -> !tracked.symbol().isVariable());
        addSymbols(checkpoint, RootGroup.SUPERGLOBALS, tracked -> tracked.rank() == Rank.NEVER);
        add(vm, "weak references", heap::listOwnEdges);
        for (RootGroup group : RootGroup.of(vm)) {
            if (!group.purpose().equals(RootGroup.LITERALS)) {
                add(vm, group.purpose(), group.listing());
            }
        }
        addTable("constant expressions", -heap.code().freedTreeBytes());
        if (checkpoint.wasInterrupted()) {
            unknown.addAll(parts.keySet());
        }
    }

    /**
     * The largest changes first. A block that has only gained or lost another holder changes one of a part's two sums and
     * not the other, so only what both agree on counts.
     */
    public List<Growth> growthSince(UnseenMemory before) {
        List<Growth> growth = new ArrayList<>();
        for (Map.Entry<String, Size> part : parts.entrySet()) {
            Size earlier = before.parts.getOrDefault(part.getKey(), new Size());
            long all = part.getValue().all - earlier.all;
            long alone = part.getValue().alone - earlier.alone;
            boolean isKnown = !unknown.contains(part.getKey()) && !before.unknown.contains(part.getKey());
            if (isKnown && all != 0 && Long.signum(all) == Long.signum(alone)) {
                growth.add(new Growth(part.getKey(), Math.abs(all) < Math.abs(alone) ? all : alone));
            }
        }
        growth.sort(Comparator.comparingLong(part -> -Math.abs(part.bytes())));
        return growth;
    }

    /** The table's own walks have been through these already. */
    private void addSymbols(Checkpoint checkpoint, String purpose, Predicate<Tracked> belongs) {
        Size size = sizeOf(purpose);
        for (Tracked tracked : checkpoint.symbols()) {
            if (tracked.reachable() != null
                    && belongs.test(tracked)
                    && !size.blocks.contains((Block) tracked.value())) {
                tracked.reachable().forEachBlock((block, bytes) -> {
                    int data = block instanceof PhpArray array ? array.dataAddress() : Allocator.NOWHERE;
                    addBlock(size, block, bytes + listEntryOf(block.address()) + listEntryOf(data));
                });
                if (tracked.reachable().effort().cut()) {
                    unknown.add(purpose);
                }
            }
        }
    }

    /** A huge block has an entry in the allocator's list, which a row leaves out and the heap's total does not. */
    private long listEntryOf(int address) {
        return Allocator.isOnHeap(address) ? heap.allocator().usedBy(address) - Blocks.bytesAt(heap, address) : 0;
    }

    private void add(Vm vm, String purpose, Consumer<Edges> listing) {
        add(new RootWalk(vm, purpose, listing));
    }

    private void add(RootWalk walk) {
        Size size = sizeOf(walk.purpose());
        walk.forEachBlock((block, bytes) -> addBlock(size, block, bytes));
        walk.tables().forEach(this::addTable);
        if (!walk.isComplete()) {
            unknown.add(walk.purpose());
        }
    }

    private void addTable(String purpose, long bytes) {
        sizeOf(purpose).all += bytes;
        sizeOf(purpose).alone += bytes;
    }

    private void addBlock(Size size, Block block, long bytes) {
        // A file's or a function's name is part of compiled code, which has a figure of its own.
        if ((!(block instanceof PhpString) || Allocator.isOnHeap(block.address())) && size.blocks.add(block)) {
            size.all += bytes;
            size.alone += claimed.add(block) ? bytes : 0;
        }
    }

    private Size sizeOf(String purpose) {
        return parts.computeIfAbsent(purpose, unused -> new Size());
    }
}
