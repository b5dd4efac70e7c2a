package zvalbook.vm.load;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.vm.errors.Pending;

/** Runs at each token: looks for an interrupt, and estimates the arena in which the engine builds its syntax tree. */
final class ParserProgress implements Runnable {
    private static final int ARENA_BYTES = 32 * 1024;
    /** The average over common libraries, with the strings that the nodes hold. */
    private static final int BYTES_PER_TOKEN = 40;

    private final Pending pending;
    private final CodeMemory.@Nullable Blocks tree;
    private int room;

    ParserProgress(Pending pending, CodeMemory.@Nullable Blocks tree) {
        this.pending = pending;
        this.tree = tree;
    }

    @Override
    public void run() {
        pending.pollInterrupt();
        room -= BYTES_PER_TOKEN;
        if (tree != null && room < 0) {
            tree.add(ARENA_BYTES);
            room += ARENA_BYTES;
        }
    }
}
