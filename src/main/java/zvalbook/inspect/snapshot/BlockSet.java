package zvalbook.inspect.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.alloc.Allocator;

/**
 * A set of live blocks, a bit for each address, so that a walk over millions stays quick. The first few are only
 * listed, so that a small set costs little. It holds until one of its blocks is freed or moved.
 */
public final class BlockSet {
    private static final int FEW = 8;
    private static final int PAGE_WORDS = 128;
    private static final int PAGE_ADDRESSES = PAGE_WORDS * Long.SIZE;

    private final List<Block> few = new ArrayList<>();
    private long[][] pages = {};

    /** The blocks that are part of another or of compiled code, and have no address. Null while all are in the list. */
    private @Nullable Set<Block> embedded;

    /** Returns whether the block was not in the set yet. */
    public boolean add(Block block) {
        if (embedded == null && few.size() < FEW) {
            return !contains(block) && few.add(block);
        }
        usePages();
        int address = block.address();
        if (!Allocator.isOnHeap(address)) {
            return embedded.add(block);
        }
        long[] page = page(address / PAGE_ADDRESSES);
        boolean absent = !isSet(page, address);
        page[wordOf(address)] |= 1L << address;
        return absent;
    }

    public void addAll(BlockSet other) {
        if (other.embedded == null) {
            other.few.forEach(this::add);
            return;
        }
        usePages();
        embedded.addAll(other.embedded);
        for (int number = 0; number < other.pages.length; number++) {
            long[] source = other.pages[number];
            if (source != null) {
                long[] page = page(number);
                for (int word = 0; word < PAGE_WORDS; word++) {
                    page[word] |= source[word];
                }
            }
        }
    }

    public boolean contains(Block block) {
        if (embedded == null) {
            for (Block member : few) {
                if (member == block) {
                    return true;
                }
            }
            return false;
        }
        int address = block.address();
        if (!Allocator.isOnHeap(address)) {
            return embedded.contains(block);
        }
        int number = address / PAGE_ADDRESSES;
        return number < pages.length && pages[number] != null && isSet(pages[number], address);
    }

    private void usePages() {
        if (embedded == null) {
            embedded = Blocks.newSet();
            few.forEach(this::add);
            few.clear();
        }
    }

    private long[] page(int number) {
        if (number >= pages.length) {
            pages = Arrays.copyOf(pages, number + number / 2 + 1);
        }
        if (pages[number] == null) {
            pages[number] = new long[PAGE_WORDS];
        }
        return pages[number];
    }

    private static boolean isSet(long[] page, int address) {
        return (page[wordOf(address)] & (1L << address)) != 0;
    }

    private static int wordOf(int address) {
        return address % PAGE_ADDRESSES / Long.SIZE;
    }
}
