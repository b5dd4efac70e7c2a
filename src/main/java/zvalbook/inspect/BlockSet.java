package zvalbook.inspect;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import zvalbook.heap.Allocator;
import zvalbook.heap.Block;

/**
 * A set of live blocks, a bit for each address, so that a walk over millions stays quick. The bits come in pages, so
 * that a few blocks at high addresses cost little. It holds until one of its blocks is freed or moved.
 */
final class BlockSet {
    private static final int PAGE_WORDS = 128;
    private static final int PAGE_ADDRESSES = PAGE_WORDS * Long.SIZE;

    private final Map<Integer, long[]> pages = new HashMap<>();

    /** The blocks that are part of another or of compiled code, and have no address of their own. */
    private final Set<Block> embedded = Blocks.newSet();

    private int lastNumber = -1;
    private long[] lastPage = {};

    /** Returns whether the block was not in the set yet. */
    boolean add(Block block) {
        int address = block.address();
        if (!Allocator.isOnHeap(address)) {
            return embedded.add(block);
        }
        long[] page = page(address / PAGE_ADDRESSES);
        boolean absent = !isSet(page, address);
        page[wordOf(address)] |= 1L << address;
        return absent;
    }

    void addAll(BlockSet other) {
        embedded.addAll(other.embedded);
        for (Map.Entry<Integer, long[]> entry : other.pages.entrySet()) {
            long[] source = entry.getValue();
            long[] page = page(entry.getKey());
            for (int word = 0; word < PAGE_WORDS; word++) {
                page[word] |= source[word];
            }
        }
    }

    boolean contains(Block block) {
        int address = block.address();
        if (!Allocator.isOnHeap(address)) {
            return embedded.contains(block);
        }
        long[] page = address / PAGE_ADDRESSES == lastNumber ? lastPage : pages.get(address / PAGE_ADDRESSES);
        return page != null && isSet(page, address);
    }

    private long[] page(int number) {
        if (number != lastNumber) {
            lastPage = pages.computeIfAbsent(number, absent -> new long[PAGE_WORDS]);
            lastNumber = number;
        }
        return lastPage;
    }

    private static boolean isSet(long[] page, int address) {
        return (page[wordOf(address)] & (1L << address)) != 0;
    }

    private static int wordOf(int address) {
        return address % PAGE_ADDRESSES / Long.SIZE;
    }
}
