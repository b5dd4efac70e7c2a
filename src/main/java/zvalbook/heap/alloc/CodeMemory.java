package zvalbook.heap.alloc;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory that PHP's compiler takes for included and evaluated code. The sizes are estimates, so they are added up
 * apart: the allocator's total less {@link #bytes} is exact.
 */
public final class CodeMemory {
    /** How views name it. */
    public static final String PURPOSE = "compiled code (estimate)";

    /** A header and a closing NUL. */
    private static final long STRING_OVERHEAD_BYTES = 25;

    private static final int ARENA_BYTES = 64 * 1024;
    private static final int ARENA_HEADER_BYTES = 24;
    /** What a short main script leaves of the arena's first block, which is part of the baseline. */
    private static final int FIRST_ARENA_ROOM = 63 * 1024;

    private static final int FIRST_POOL_CAPACITY = 1024;
    /** The strings that php-cli has interned on its heap before a script starts. */
    private static final int FIRST_POOL_COUNT = 54;

    private static final int HASHED_SLOT_BYTES = 40;

    /** Where the code that is being compiled comes from. */
    public enum Origin {
        /** PHP's own declarations, which are not on its heap; or nothing is being compiled. */
        ENGINE,
        /** The main script or a cell, which is part of the baseline. */
        MAIN,
        /** {@code include} or {@code eval}. */
        LOADED
    }

    /** The allocations that are freed together, such as those of one function. */
    public final class Blocks implements AutoCloseable {
        private final IntStack addresses = new IntStack();

        private Blocks() {
            live.add(this);
        }

        public void add(long asked) {
            if (asked > 0) {
                int address = allocator.allocateUnmetered(asked);
                addresses.push(address);
                bytes += allocator.usedBy(address);
                peak = Math.max(peak, bytes);
            }
        }

        public void addString(int length) {
            add(STRING_OVERHEAD_BYTES + length);
        }

        @Override
        public void close() {
            while (!addresses.isEmpty()) {
                int address = addresses.pop();
                bytes -= allocator.usedBy(address);
                allocator.freeUnmetered(address);
            }
            live.remove(this);
        }
    }

    private final Allocator allocator;
    private final long baselineBytes;
    private final Set<Blocks> live = new LinkedHashSet<>();
    private final Blocks lasting = new Blocks();
    private int poolCapacity = FIRST_POOL_CAPACITY;
    private int poolCount = FIRST_POOL_COUNT;
    private long arenaRoom = FIRST_ARENA_ROOM;
    private long bytes;
    private long peak;
    private @Nullable Predicate<String> engineStrings;
    private long freedTreeBytes;
    private Origin origin = Origin.ENGINE;

    public CodeMemory(Allocator allocator, long baselineBytes) {
        this.baselineBytes = baselineBytes;
        this.allocator = allocator;
    }

    public long bytes() {
        return bytes;
    }

    public long peak() {
        return peak;
    }

    /** Starts the peak again from the present figure, and returns that. */
    public long resetPeak() {
        peak = bytes;
        return peak;
    }

    /** Says which strings PHP has interned at its start, outside its heap. */
    public void setEngineStrings(Predicate<String> test) {
        engineStrings = test;
    }

    public Origin origin() {
        return origin;
    }

    /** Runs a step of the compiler, and books what it makes as code from {@code source}. */
    public <T> T compiling(Origin source, Supplier<T> step) {
        Origin outer = origin;
        origin = source;
        try {
            return step.get();
        } finally {
            origin = outer;
        }
    }

    public Blocks newBlocks() {
        return new Blocks();
    }

    /** What stays until the process ends. */
    public Blocks lasting() {
        return lasting;
    }

    /** As {@code zend_arena_alloc}: the arena grows in large steps, and never gives anything back. */
    public void takeFromArena(long asked) {
        if (asked > arenaRoom) {
            long step = Math.max(ARENA_BYTES, asked + ARENA_HEADER_BYTES);
            lasting.add(step);
            arenaRoom = step - ARENA_HEADER_BYTES;
        }
        arenaRoom -= asked;
    }

    /** The bytes of constant expressions that have been freed, out of the baseline or of the estimate. */
    public long freedTreeBytes() {
        return freedTreeBytes;
    }

    /** Frees the tree of a constant expression, whose size is exact. Returns by how much the total has dropped. */
    public long freeTree(long treeBytes) {
        // The baseline is that of a short script, and cannot give what only a very long one would have put there.
        long freed = Math.max(0, Math.min(treeBytes, baselineBytes + bytes - freedTreeBytes));
        restoreTrees(-freed);
        return freed;
    }

    /** Undoes {@link #freeTree} for a class that a notebook has replaced, or else each edit would lower the total. */
    public void restoreTrees(long treeBytes) {
        freedTreeBytes -= treeBytes;
        allocator.adjustBaseline(treeBytes);
    }

    /** A new interned string, with its place in the table of them all. */
    public void interned(String text) {
        if (origin == Origin.ENGINE || text.length() <= 1 || (engineStrings != null && engineStrings.test(text))) {
            return;
        }
        if (origin == Origin.LOADED) {
            lasting.addString(text.length());
        }
        if (++poolCount > poolCapacity) {
            if (origin == Origin.LOADED) {
                // The table doubles, and so takes once more what it had.
                lasting.add((long) poolCapacity * HASHED_SLOT_BYTES);
            }
            poolCapacity *= 2;
        }
    }

    public void forEachAddress(IntConsumer action) {
        for (Blocks blocks : live) {
            for (int i = 0; i < blocks.addresses.size(); i++) {
                action.accept(blocks.addresses.get(i));
            }
        }
    }
}
