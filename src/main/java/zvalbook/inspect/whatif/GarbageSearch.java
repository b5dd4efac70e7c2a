package zvalbook.inspect.whatif;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Container;
import zvalbook.heap.CycleCollector.OpaqueToCollector;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.WeakTable;
import zvalbook.inspect.graph.BoundedWalk;
import zvalbook.inspect.snapshot.Amount;
import zvalbook.inspect.snapshot.BlockSet;
import zvalbook.vm.Vm;

/**
 * Trial deletion on paper: it counts each block's holders among the blocks below the possible roots, and changes no
 * refcount. A holder that the search did not get to counts as one from outside, so a search that is cut short finds too
 * little garbage, never too much.
 */
public final class GarbageSearch extends BoundedWalk {
    static final int MAX_ROOTS = 2_000_000;
    private static final int BLOCK_STEPS = 24;

    /** What can be spent after every cell. */
    static final long BUDGET = 1L << 23;

    /** As many as a search within that budget can have met. */
    private static final int MAX_FREED_EDGES = (int) (BUDGET / 2);

    private final PaperHeap paper;
    private final BlockSet knownAlive;
    private final List<Suspect> inOrder = new ArrayList<>();
    private final IdentityHashMap<Block, Suspect> suspects = new IdentityHashMap<>();
    private final Deque<Suspect> unlisted = new ArrayDeque<>();
    private final Set<WeakTable.Entry> countedEntries = new HashSet<>();
    private @Nullable Suspect current;

    private static final class Suspect {
        final Block block;
        final List<Block> held = new ArrayList<>();
        final List<WeakTable.Entry> weakEntries = new ArrayList<>();
        int holdersInside;
        int holdersInGarbage;
        boolean alive;
        boolean partOfItsHolder;

        Suspect(Block block) {
            this.block = block;
        }
    }

    /**
     * What the search has made of one block.
     *
     * @param holdersInside the counts that come from the blocks below the possible roots
     * @param holdersInGarbage those of them that come from garbage
     * @param isTable whether some object has it as a table
     */
    record Verdict(Block block, int holdersInside, int holdersInGarbage, boolean isGarbage, boolean isTable) {}

    /** Searches. What variables hold is {@code knownAlive}, which spares the walk through their contents. */
    public GarbageSearch(Vm vm, BlockSet knownAlive) {
        this(
                vm,
                new PaperHeap(vm.heap(), () -> {}, MAX_FREED_EDGES),
                vm.heap().collector().roots(MAX_ROOTS),
                knownAlive,
                BUDGET);
    }

    /** Searches from the given roots, in the heap as it is on paper. */
    GarbageSearch(Vm vm, PaperHeap paper, List<Container> roots, BlockSet knownAlive, long budget) {
        super(vm, budget);
        this.paper = paper;
        this.knownAlive = knownAlive;
        for (Container root : roots) {
            if (!isCut() && !knownAlive.contains(root)) {
                suspect(root);
                listAll();
            }
        }
        restore();
    }

    public boolean isGarbage(Block block) {
        Suspect suspect = suspects.get(block);
        return suspect != null && !suspect.alive;
    }

    /** Frees the garbage on paper, since more goes with it than it leads to: a closure's literals, the records of weak references. */
    public Garbage result() {
        List<Block> garbage = new ArrayList<>();
        for (Suspect suspect : inOrder) {
            if (!suspect.alive && !suspect.partOfItsHolder) {
                garbage.add(suspect.block);
            }
        }
        paper.destroy(garbage);
        Amount freed = paper.takeFreed().amount();
        boolean partial = freed.lowerBound() || isCut() || heap.collector().rootCount() > MAX_ROOTS;
        return new Garbage(garbage.size(), new Amount(freed.bytes(), partial));
    }

    /** Every block that was met, in that order. Ask once. */
    List<Verdict> verdicts() {
        for (Suspect suspect : inOrder) {
            if (!suspect.alive) {
                suspect.held.forEach(held -> suspects.get(held).holdersInGarbage++);
            }
        }
        for (WeakTable.Entry entry : countedEntries) {
            if (isGarbage(entry.key()) || isGarbage(entry.owner())) {
                suspects.get((Block) entry.value()).holdersInGarbage++;
            }
        }
        return inOrder.stream()
                .map(each -> new Verdict(
                        each.block, each.holdersInside, each.holdersInGarbage, !each.alive, each.partOfItsHolder))
                .toList();
    }

    @Override
    public boolean admits(Kind kind, @Nullable PhpString name, long index, Value target) {
        return !(current.block instanceof OpaqueToCollector) && paper.stillHolds(current.block, kind, name);
    }

    @Override
    public void follow(Block target) {
        if (!knownAlive.contains(target)) {
            suspect(target).holdersInside++;
            current.held.add(target);
        }
    }

    /** The table shows an object and its property table as one block, so they are counted as one here. */
    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        super.addTable(kind, name, table);
        Suspect suspect = suspects.get(table);
        if (suspect != null) {
            suspect.partOfItsHolder = true;
        }
    }

    /** A WeakMap's value is held by the map and the key together: either may lead to it, and it needs both. */
    @Override
    public void addWeakEntry(WeakTable.Entry entry) {
        spend(1);
        if (entry.value() instanceof Block value
                && value.isCounted()
                && !knownAlive.contains(value)
                && !paper.isRemoved(entry)) {
            current.weakEntries.add(entry);
            if (countedEntries.add(entry)) {
                suspect(value).holdersInside++;
            }
        }
    }

    private Suspect suspect(Block block) {
        Suspect suspect = suspects.get(block);
        if (suspect == null) {
            suspect = new Suspect(block);
            suspects.put(block, suspect);
            inOrder.add(suspect);
            unlisted.push(suspect);
            charge(BLOCK_STEPS);
        }
        return suspect;
    }

    private void listAll() {
        while (!unlisted.isEmpty() && !isCut()) {
            current = unlisted.pop();
            list(current.block);
            if (current.block instanceof PhpObject key && key.isWeaklyHeld()) {
                listing(() -> addEntriesKeyedBy(key));
            }
        }
    }

    private void addEntriesKeyedBy(PhpObject key) {
        heap.weakHolders().entriesKeyedBy(key).forEach(this::addWeakEntry);
    }

    /** Marks as alive what is held from outside, and all that it holds. */
    private void restore() {
        Deque<Block> alive = new ArrayDeque<>();
        for (Suspect suspect : inOrder) {
            if (paper.refcount(suspect.block) > suspect.holdersInside) {
                alive.add(suspect.block);
            }
        }
        while (!alive.isEmpty()) {
            Suspect suspect = suspects.get(alive.pop());
            if (!suspect.alive) {
                suspect.alive = true;
                alive.addAll(suspect.held);
                for (WeakTable.Entry entry : suspect.weakEntries) {
                    if (isCut() || (!isGarbage(entry.key()) && !isGarbage(entry.owner()))) {
                        alive.add((Block) entry.value());
                    }
                }
            }
        }
    }
}
