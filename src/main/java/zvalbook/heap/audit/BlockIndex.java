package zvalbook.heap.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import zvalbook.heap.Block;
import zvalbook.heap.alloc.Allocator;

/**
 * Numbers blocks in the order in which they are added. It finds them by their addresses, which takes a fraction of a
 * hash table's time and memory: recovery has to number a full heap when little of Java's is left.
 */
final class BlockIndex {
    static final int NONE = -1;

    /** A block takes at least four words, so no two start in one slot. */
    private static final int WORDS_PER_SLOT = 4;

    private static final int SLOTS_PER_TABLE = 1024;

    private final List<Block> blocks = new ArrayList<>();

    /** Those that are embedded, freed or part of compiled code, and any whose address another block claims. */
    private final IdentityHashMap<Block, Integer> unaddressed = new IdentityHashMap<>();

    /** Each slot has a block's number plus one. */
    private int[][] tables = new int[0][];

    List<Block> blocks() {
        return blocks;
    }

    int numberOf(Block block) {
        if (Allocator.isOnHeap(block.address())) {
            int number = tableOf(block)[slotOf(block)] - 1;
            if (number == NONE || blocks.get(number) == block) {
                return number;
            }
        }
        return unaddressed.getOrDefault(block, NONE);
    }

    /** Returns the block's number, which is the next one if the block is new. */
    int add(Block block) {
        int known = numberOf(block);
        if (known != NONE) {
            return known;
        }
        blocks.add(block);
        if (Allocator.isOnHeap(block.address()) && tableOf(block)[slotOf(block)] == 0) {
            tableOf(block)[slotOf(block)] = blocks.size();
        } else {
            unaddressed.put(block, blocks.size() - 1);
        }
        return blocks.size() - 1;
    }

    private int[] tableOf(Block block) {
        int table = block.address() / WORDS_PER_SLOT / SLOTS_PER_TABLE;
        if (table >= tables.length) {
            tables = Arrays.copyOf(tables, 2 * table + 1);
        }
        if (tables[table] == null) {
            tables[table] = new int[SLOTS_PER_TABLE];
        }
        return tables[table];
    }

    private static int slotOf(Block block) {
        return block.address() / WORDS_PER_SLOT % SLOTS_PER_TABLE;
    }
}
