package zvalbook.inspect.allocations;

import java.util.Arrays;
import zvalbook.heap.alloc.Pages;

/**
 * Two numbers for each address. The blocks that start in one page are of one size, so each page has a table that is just
 * fine enough to tell them apart. An entry stays until its address is used again.
 */
final class AddressTable {
    private static final int PAGE_WORDS = Pages.PAGE_BYTES / Long.BYTES;

    private long[][] pages = {};

    void put(int address, long blockBytes, long first, long second) {
        int page = address / PAGE_WORDS;
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, page + page / 2 + 1);
        }
        int entries = Pages.PAGE_BYTES >> log2((int) Math.min(blockBytes, Pages.PAGE_BYTES));
        if (pages[page] == null || pages[page].length != 2 * entries) {
            pages[page] = new long[2 * entries];
        }
        int slot = slotOf(address, pages[page]);
        pages[page][slot] = first;
        pages[page][slot + 1] = second;
    }

    /** Both are 0 for an address that has no entry. */
    long first(int address) {
        return get(address, 0);
    }

    long second(int address) {
        return get(address, 1);
    }

    private long get(int address, int which) {
        long[] page = address / PAGE_WORDS < pages.length ? pages[address / PAGE_WORDS] : null;
        return page == null ? 0 : page[slotOf(address, page) + which];
    }

    private static int slotOf(int address, long[] page) {
        return 2 * (address % PAGE_WORDS * (page.length / 2) / PAGE_WORDS);
    }

    private static int log2(int number) {
        return Integer.numberOfTrailingZeros(Integer.highestOneBit(number));
    }
}
