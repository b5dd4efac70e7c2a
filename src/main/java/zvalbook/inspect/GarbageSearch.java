package zvalbook.inspect;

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
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.WeakHolders;
import zvalbook.heap.WeakTable;

/**
 * Trial deletion on paper: it counts each block's holders among the blocks below the possible roots, and changes no
 * refcount. A holder that the search did not get to counts as one from outside, so a search that is cut short finds too
 * little garbage, never too much.
 */
final class GarbageSearch extends BoundedWalk {
    private static final int MAX_ROOTS = 2_000_000;
    private static final int BLOCK_STEPS = 24;
    private static final long BUDGET = 1L << 23;

    private final Heap heap;
    private final BlockSet knownAlive;
    private final IdentityHashMap<Block, Suspect> suspects = new IdentityHashMap<>();
    private final Deque<Suspect> unlisted = new ArrayDeque<>();
    private final Set<WeakTable.Entry> countedEntries = new HashSet<>();
    private @Nullable Suspect current;

    private static final class Suspect {
        final Block block;
        final List<Block> held = new ArrayList<>();
        final List<WeakTable.Entry> weakEntries = new ArrayList<>();
        int holdersInside;
        long bytes;
        boolean alive;
        boolean partOfItsHolder;

        Suspect(Block block) {
            this.block = block;
        }
    }

    /** Searches. What variables hold is {@code knownAlive}, which spares the walk through their contents. */
    GarbageSearch(Heap heap, BlockSet knownAlive) {
        super(heap, BUDGET);
        this.heap = heap;
        this.knownAlive = knownAlive;
        for (Container root : heap.collector().roots(MAX_ROOTS)) {
            if (!isCut() && !knownAlive.contains(root)) {
                suspect(root);
                listAll();
            }
        }
        restore();
    }

    boolean isGarbage(Block block) {
        Suspect suspect = suspects.get(block);
        return suspect != null && !suspect.alive;
    }

    Garbage result() {
        int blocks = 0;
        long bytes = 0;
        for (Suspect suspect : suspects.values()) {
            if (!suspect.alive) {
                blocks += suspect.partOfItsHolder ? 0 : 1;
                bytes += suspect.bytes;
            }
        }
        return new Garbage(blocks, new Amount(bytes, isCut() || heap.collector().rootCount() > MAX_ROOTS));
    }

    @Override
    void follow(Block target) {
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
        if (entry.value() instanceof Block value && value.isCounted() && !knownAlive.contains(value)) {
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
            unlisted.push(suspect);
            charge(BLOCK_STEPS);
        }
        return suspect;
    }

    private void listAll() {
        while (!unlisted.isEmpty()) {
            current = unlisted.pop();
            current.bytes = list(current.block);
            if (current.block instanceof PhpObject key) {
                listing(() -> addEntriesKeyedBy(key));
            }
        }
    }

    private void addEntriesKeyedBy(PhpObject key) {
        for (WeakHolders.Holder holder : heap.weakHolders().of(key)) {
            if (holder instanceof WeakTable.Entry entry) {
                addWeakEntry(entry);
            }
        }
    }

    /** Marks as alive what is held from outside, and all that it holds. */
    private void restore() {
        Deque<Block> alive = new ArrayDeque<>();
        for (Suspect suspect : suspects.values()) {
            if (suspect.block.refcount() > suspect.holdersInside) {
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
