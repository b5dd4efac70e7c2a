package zvalbook.heap.alloc;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The bookkeeping of the Zend memory manager, without the memory: it hands out simulated addresses and knows how many
 * bytes each request really takes. A small block comes from a {@link Bins bin}, a large one is a run of pages, and a
 * huge one is mapped on its own.
 */
public final class Allocator {
    public static final int NOWHERE = 0;

    private static final int WORD_BYTES = 8;
    private static final int PAGE_WORDS = Pages.PAGE_BYTES / WORD_BYTES;
    private static final int PAGE_SHIFT = Integer.numberOfTrailingZeros(PAGE_WORDS);
    private static final int LARGEST_RUN_BYTES = Pages.CHUNK_BYTES - Pages.PAGE_BYTES;
    private static final int HUGE_LIST_NODE_BYTES = 24;

    private final Pages pages = new Pages(this);
    private final FreeList[] freeLists = new FreeList[Bins.COUNT];
    /** The same lists by the words asked for, which spares each allocation two lookups. */
    private final FreeList[] listsByWords = new FreeList[Bins.LARGEST / WORD_BYTES + 1];

    /** The small block that records each huge one in the engine's list. */
    private final Map<Integer, Integer> hugeListNodes = new HashMap<>();

    /** For each page: its bin plus one, or minus the length of the large or huge block that starts there, or zero. */
    private int[] pageUse = new int[2 * Pages.CHUNK_PAGES];

    private final BitSet binRunStarts = new BitSet();
    private long used;
    private long peak;
    private @Nullable Meter meter;
    private @Nullable LongConsumer refusalWatcher;

    @Nullable
    AllocatorTap tap;

    public Allocator() {
        for (int bin = 0; bin < Bins.COUNT; bin++) {
            freeLists[bin] = new FreeList(bin);
        }
        for (int words = 0; words < listsByWords.length; words++) {
            listsByWords[words] = freeLists[Bins.binFor(words * WORD_BYTES)];
        }
    }

    /** Starts to report to a meter, or with null stops. */
    public void attach(@Nullable Meter newMeter) {
        meter = newMeter;
    }

    /**
     * Has the next request that is refused for want of memory told to a watcher, with its bytes, or with null to nobody. The
     * watcher runs before the error is thrown, so it sees every frame and all that builtins hold. It must only look.
     *
     * @return the watcher before
     */
    public @Nullable LongConsumer watchNextRefusal(@Nullable LongConsumer watcher) {
        LongConsumer before = refusalWatcher;
        refusalWatcher = watcher;
        return before;
    }

    /** Returns the error, for the caller to throw. */
    MemoryExhausted refuse(long asked, MemoryExhausted error) {
        LongConsumer watcher = watchNextRefusal(null);
        if (watcher != null) {
            watcher.accept(asked);
        }
        return error;
    }

    private MemoryExhausted overLimit(long asked) {
        return refuse(asked, MemoryExhausted.overLimit(limit(), asked));
    }

    /** Starts to tell a listener of every address, or with null stops. */
    public void setListener(@Nullable AllocationListener listener) {
        tap = listener == null ? null : new AllocatorTap(this, listener);
    }

    /** What memory_get_usage() reports. */
    public long used() {
        return used;
    }

    public long peak() {
        return peak;
    }

    /** What memory_get_usage(true) reports. */
    public long realUsed() {
        return pages.bytes();
    }

    public long realPeak() {
        return pages.peakBytes();
    }

    public void resetPeak() {
        peak = used;
        pages.resetPeak();
    }

    public long limit() {
        return pages.limit();
    }

    /** Returns false, and keeps the old limit, if more than this is already taken. */
    public boolean setLimit(long bytes) {
        return pages.setLimit(bytes);
    }

    /** Runs the engine's own work with no memory_limit. */
    public void withoutLimit(Runnable work) {
        long limit = pages.limit();
        LongConsumer watcher = watchNextRefusal(null);
        pages.setLimit(Long.MAX_VALUE);
        try {
            work.run();
        } finally {
            pages.restoreLimit(limit);
            refusalWatcher = watcher;
        }
    }

    /** After memory has run out in a notebook, so that a later cell can still look at the variables and free them. */
    public void allowSpareChunk() {
        pages.allowSpareChunk();
    }

    /** For what takes Java's memory but none of PHP's, such as compiled code. Throws if there is no room for it. */
    public void requireJavaRoom(long bytes) {
        pages.requireJavaRoom(bytes);
    }

    public int allocate(long bytes) {
        if (tap != null) {
            return tap.allocate(bytes, false);
        }
        if (bytes > Bins.LARGEST) {
            return bytes > LARGEST_RUN_BYTES ? allocateHuge(bytes) : allocateLarge(bytes);
        }
        FreeList free = listsByWords[((int) bytes + WORD_BYTES - 1) >> 3];
        if (free.isEmpty()) {
            addRun(free.bin);
        }
        take(free.blockBytes);
        return free.pop();
    }

    public void free(int address) {
        if (tap != null) {
            tap.free(address);
            return;
        }
        int use = pageUse[address >> PAGE_SHIFT];
        if (use > 0) {
            FreeList free = freeLists[use - 1];
            free.push(address);
            give(free.blockBytes);
        } else {
            freePages(address, -use);
        }
    }

    /** For {@link CodeMemory}, whose estimates must stay out of the exact counts of a meter. */
    int allocateUnmetered(long bytes) {
        Meter attached = meter;
        meter = null;
        try {
            return tap == null ? allocate(bytes) : tap.allocate(bytes, true);
        } finally {
            meter = attached;
        }
    }

    void freeUnmetered(int address) {
        Meter attached = meter;
        meter = null;
        free(address);
        meter = attached;
    }

    /**
     * An address for a counted string that belongs to compiled code: it is negative, knows the size that the block would
     * have, and takes nothing.
     */
    public static int outside(int bytes) {
        return (int) -roundedUp(bytes);
    }

    /** The bytes that a request is given. */
    public static long roundedUp(long bytes) {
        return bytes > Bins.LARGEST ? pagesFor(bytes) * Pages.PAGE_BYTES : Bins.size(Bins.binFor((int) bytes));
    }

    /** Changes the total for memory that has no address here, since it counts as part of the baseline. */
    void adjustBaseline(long bytes) {
        account(bytes);
        if (meter != null) {
            meter.resized(bytes);
        }
        if (tap != null) {
            tap.baselineChanged(bytes);
        }
    }

    public static boolean isOnHeap(int address) {
        return address > NOWHERE;
    }

    public void freeIfAllocated(int address) {
        if (isOnHeap(address)) {
            free(address);
        }
    }

    /** The bytes that the block at an address takes, which may be more than it asked for. */
    public long sizeOf(int address) {
        if (!isOnHeap(address)) {
            return -address;
        }
        int use = pageUse[address / PAGE_WORDS];
        return use > 0 ? Bins.size(use - 1) : (long) -use * Pages.PAGE_BYTES;
    }

    /** By how much {@link #used} drops when a block is freed. A huge one takes its entry in the engine's list along. */
    public long usedBy(int address) {
        if (!isOnHeap(address)) {
            return 0;
        }
        long bytes = sizeOf(address);
        return bytes > LARGEST_RUN_BYTES ? bytes + HUGE_LIST_NODE_BYTES : bytes;
    }

    /** Resizes a block, in place where the engine would, and returns its address. {@link #NOWHERE} allocates. */
    public int reallocate(int address, long bytes) {
        if (!isOnHeap(address)) {
            return allocate(bytes);
        }
        if (tap != null) {
            return tap.reallocate(address, bytes);
        }
        int use = pageUse[address / PAGE_WORDS];
        if (use > 0 ? staysInBin(use - 1, bytes) : resizePages(address, -use, bytes)) {
            return address;
        }
        if (use > 0 && bytes < Bins.size(use - 1)) {
            int smaller = allocate(bytes);
            free(address);
            return smaller;
        }
        // Except when a small block shrinks, the engine's peak leaves out the moment in which both blocks exist.
        long peakBefore = peak;
        long meteredBefore = meter == null ? 0 : meter.peak;
        int moved = allocate(bytes);
        free(address);
        peak = Math.max(peakBefore, used);
        if (meter != null) {
            meter.peak = Math.max(meteredBefore, meter.change());
        }
        return moved;
    }

    /** Gives back the runs of small blocks that are wholly free, and returns their bytes. */
    public long releaseEmptyRuns() {
        long released = 0;
        for (int bin = 0; bin < Bins.COUNT; bin++) {
            IntStack free = freeLists[bin].takeAll();
            Map<Integer, Integer> freeByRun = new TreeMap<>();
            for (int i = 0; i < free.size(); i++) {
                freeByRun.merge(runOf(free.get(i)), 1, Integer::sum);
            }

            for (int i = 0; i < free.size(); i++) {
                if (freeByRun.get(runOf(free.get(i))) < Bins.blocksPerRun(bin)) {
                    freeLists[bin].push(free.get(i));
                }
            }
            for (Map.Entry<Integer, Integer> run : freeByRun.entrySet()) {
                if (run.getValue() == Bins.blocksPerRun(bin)) {
                    binRunStarts.clear(run.getKey());
                    Arrays.fill(pageUse, run.getKey(), run.getKey() + Bins.runPages(bin), 0);
                    pages.giveRun(run.getKey(), Bins.runPages(bin));
                    released += (long) Bins.runPages(bin) * Pages.PAGE_BYTES;
                }
            }
        }
        return released;
    }

    /** What every page is used for. */
    public Occupancy occupancy() {
        int[] freeByRun = new int[pageUse.length];
        for (IntStack free : freeLists) {
            for (int i = 0; i < free.size(); i++) {
                freeByRun[runOf(free.get(i))]++;
            }
        }
        List<Long> hugeBlocks =
                hugeListNodes.keySet().stream().sorted().map(this::sizeOf).toList();
        return Occupancy.of(pages, pageUse, freeByRun, hugeBlocks);
    }

    /** The number of the chunk that an address is in. */
    public static int chunkOf(int address) {
        return address / PAGE_WORDS / Pages.CHUNK_PAGES;
    }

    /** The address of every block that is handed out, apart from the allocator's own. */
    public BitSet allocatedAddresses() {
        BitSet addresses = new BitSet();
        for (int page = 0; page < pageUse.length; page++) {
            if (pageUse[page] < 0) {
                addresses.set(page * PAGE_WORDS);
            } else if (binRunStarts.get(page)) {
                for (int i = 0; i < Bins.blocksPerRun(pageUse[page] - 1); i++) {
                    addresses.set(blockInRun(page, pageUse[page] - 1, i));
                }
            }
        }
        for (IntStack free : freeLists) {
            for (int i = 0; i < free.size(); i++) {
                addresses.clear(free.get(i));
            }
        }
        for (int node : hugeListNodes.values()) {
            addresses.clear(node);
        }
        return addresses;
    }

    private static boolean staysInBin(int bin, long bytes) {
        long aligned = (bytes + WORD_BYTES - 1) & -WORD_BYTES;
        return aligned <= Bins.size(bin) && aligned >= Bins.size(bin - 1);
    }

    private void addRun(int bin) {
        int page = takeRun(Bins.runPages(bin));
        Arrays.fill(pageUse, page, page + Bins.runPages(bin), bin + 1);
        binRunStarts.set(page);
        for (int i = Bins.blocksPerRun(bin) - 1; i >= 0; i--) {
            freeLists[bin].push(blockInRun(page, bin, i));
        }
    }

    private int allocateLarge(long bytes) {
        int length = (int) pagesFor(bytes);
        return markBlock(takeRun(length), length);
    }

    private int allocateHuge(long bytes) {
        long length = pagesFor(bytes);
        int page = pages.map(length);
        if (page == Pages.NONE && releaseEmptyRuns() > 0) {
            page = pages.map(length);
        }
        if (page == Pages.NONE) {
            throw overLimit(bytes + (-bytes & (WORD_BYTES - 1)));
        }
        int listNode;
        try {
            listNode = allocate(HUGE_LIST_NODE_BYTES);
        } catch (MemoryExhausted refused) {
            pages.unmap(page, (int) length);
            throw refused;
        }
        coverPage(page);
        int address = markBlock(page, (int) length);
        hugeListNodes.put(address, listNode);
        return address;
    }

    private int markBlock(int page, int length) {
        pageUse[page] = -length;
        take((long) length * Pages.PAGE_BYTES);
        return page * PAGE_WORDS;
    }

    private int takeRun(int length) {
        int page = pages.takeRun(length);
        if (page == Pages.NONE && releaseEmptyRuns() > 0) {
            page = pages.takeRun(length);
        }
        if (page == Pages.NONE) {
            throw overLimit((long) length * Pages.PAGE_BYTES);
        }
        coverPage(page);
        return page;
    }

    private void freePages(int address, int length) {
        if (length == 0) {
            throw new IllegalStateException("freed an address that is not allocated: " + address);
        }
        int page = address / PAGE_WORDS;
        pageUse[page] = 0;
        give((long) length * Pages.PAGE_BYTES);
        if (isHuge(page)) {
            pages.unmap(page, length);
            freeIfAllocated(Objects.requireNonNullElse(hugeListNodes.remove(address), NOWHERE));
        } else {
            pages.giveRun(page, length);
        }
    }

    private boolean resizePages(int address, int length, long bytes) {
        int page = address / PAGE_WORDS;
        if (bytes <= Bins.LARGEST || isHuge(page) != (bytes > LARGEST_RUN_BYTES)) {
            return false;
        }
        long newLength = pagesFor(bytes);
        if (newLength == length) {
            return true;
        }
        if (isHuge(page)) {
            if (!pages.remap(page, length, newLength)) {
                return false;
            }
        } else if (newLength < length) {
            pages.giveRun(page + (int) newLength, length - (int) newLength);
        } else if (!pages.extendRun(page, length, (int) newLength)) {
            return false;
        }
        pageUse[page] = (int) -newLength;
        long growth = (newLength - length) * Pages.PAGE_BYTES;
        account(growth);
        if (meter != null) {
            meter.resized(growth);
        }
        return true;
    }

    private void take(long bytes) {
        account(bytes);
        if (meter != null) {
            meter.took(bytes);
        }
    }

    private void give(long bytes) {
        used -= bytes;
        if (meter != null) {
            meter.gave(bytes);
        }
    }

    private void account(long bytes) {
        used += bytes;
        if (used > peak) {
            peak = used;
        }
    }

    private void coverPage(int page) {
        if (page >= pageUse.length) {
            pageUse = Arrays.copyOf(pageUse, 2 * Integer.highestOneBit(page));
        }
    }

    private int runOf(int address) {
        return binRunStarts.previousSetBit(address / PAGE_WORDS);
    }

    /** Only a huge block starts on a chunk boundary, since a chunk's first page is its header. */
    private static boolean isHuge(int page) {
        return page % Pages.CHUNK_PAGES == 0;
    }

    private static int blockInRun(int page, int bin, int number) {
        return page * PAGE_WORDS + number * (Bins.size(bin) / WORD_BYTES);
    }

    private static long pagesFor(long bytes) {
        return (bytes - 1) / Pages.PAGE_BYTES + 1;
    }
}
