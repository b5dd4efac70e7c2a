package zvalbook.heap.alloc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The memory that PHP takes from the operating system: chunks of 2 MiB cut into 4 KiB pages, and huge blocks mapped on
 * their own. This is what memory_get_usage(true) reports and what memory_limit bounds. Pages are numbered through one
 * simulated address space.
 */
public final class Pages {
    public static final int PAGE_BYTES = 4096;
    static final int CHUNK_PAGES = 512;
    static final int CHUNK_BYTES = CHUNK_PAGES * PAGE_BYTES;
    static final int NONE = -1;

    /** Addresses are 31 bits of 8-byte words, which makes 16 GiB. */
    private static final int MAX_CHUNKS = 8192;

    private static final int FREES_BEFORE_CACHING = 4;

    /** A chunk's first page is its own header. */
    private static final class Chunk {
        final int firstPage;
        final BitSet taken = new BitSet(CHUNK_PAGES);
        int freePages = CHUNK_PAGES - 1;

        Chunk(int firstPage) {
            this.firstPage = firstPage;
            taken.set(0);
        }

        /** The smallest gap that fits; the untouched end of the chunk comes last. */
        int bestFit(int pages) {
            int best = NONE;
            int bestLength = CHUNK_PAGES;
            int start = taken.nextClearBit(0);
            for (int end = taken.nextSetBit(start); end >= 0; end = taken.nextSetBit(start)) {
                if (end - start >= pages && end - start < bestLength) {
                    best = start;
                    bestLength = end - start;
                }
                start = taken.nextClearBit(end);
            }
            return best == NONE && start + pages <= CHUNK_PAGES ? start : best;
        }

        void take(int offset, int pages) {
            taken.set(offset, offset + pages);
            freePages -= pages;
        }
    }

    private final BitSet mapped = new BitSet();
    private final List<Chunk> chunks = new ArrayList<>();
    private final Map<Integer, Chunk> chunksByNumber = new HashMap<>();
    private final Deque<Chunk> cached = new ArrayDeque<>();
    private int lastFreedAtCount;
    private int freesAtThatCount;
    private long bytes;
    private long peakBytes;
    private long limit = Long.MAX_VALUE;

    /** Chunks are given up to this size whatever the limits say. See {@link #allowSpareChunk}. */
    private long spareCeiling;

    private final Allocator allocator;

    Pages(Allocator allocator) {
        this.allocator = allocator;
    }

    long bytes() {
        return bytes;
    }

    long peakBytes() {
        return peakBytes;
    }

    void resetPeak() {
        peakBytes = bytes;
    }

    long limit() {
        return limit;
    }

    /** The first page of each chunk in use, in the order of their addresses. */
    List<Integer> chunkStarts() {
        return chunks.stream().map(chunk -> chunk.firstPage).sorted().toList();
    }

    /** The empty chunks that are kept for later. */
    int cachedChunks() {
        return cached.size();
    }

    /** Refuses a limit below what is in use, after giving up cached chunks if that is enough. */
    boolean setLimit(long newLimit) {
        if (newLimit < bytes - (long) cached.size() * CHUNK_BYTES) {
            return false;
        }
        while (newLimit < bytes) {
            unmap(cached.pop().firstPage, CHUNK_PAGES);
        }
        limit = newLimit;
        return true;
    }

    /** Puts back a limit that was lifted, even if more than that is in use by now. */
    void restoreLimit(long earlier) {
        limit = earlier;
    }

    /** Allows one chunk more than is mapped now, and no second one until memory has been given back. */
    void allowSpareChunk() {
        if (bytes > spareCeiling) {
            spareCeiling = bytes + CHUNK_BYTES;
        }
    }

    /** The first page of a new run inside a chunk, or {@link #NONE} if that would pass the limit. */
    int takeRun(int pages) {
        for (int i = 0; i < chunks.size(); i++) {
            int offset = chunks.get(i).freePages < pages ? NONE : chunks.get(i).bestFit(pages);
            if (offset != NONE) {
                return takeFromChunk(i, offset, pages);
            }
        }
        Chunk chunk = cached.poll();
        if (chunk == null) {
            int firstPage = bytes + CHUNK_BYTES <= spareCeiling ? place(CHUNK_PAGES) : map(CHUNK_PAGES);
            if (firstPage == NONE) {
                return NONE;
            }
            chunk = new Chunk(firstPage);
        }
        chunks.add(chunk);
        chunksByNumber.put(chunk.firstPage / CHUNK_PAGES, chunk);
        return takeFromChunk(chunks.size() - 1, 1, pages);
    }

    private int takeFromChunk(int index, int offset, int pages) {
        Chunk chunk = chunks.get(index);
        // A chunk found late for a small run moves up, to be found early the next time.
        if (index > 2 && pages < 8) {
            chunks.add(1, chunks.remove(index));
        }
        chunk.take(offset, pages);
        return chunk.firstPage + offset;
    }

    /** Grows a run in place, if the pages after it are free. */
    boolean extendRun(int page, int pages, int newPages) {
        Chunk chunk = chunksByNumber.get(page / CHUNK_PAGES);
        int end = page - chunk.firstPage + pages;
        int nextTaken = chunk.taken.nextSetBit(end);
        if (end + newPages - pages > (nextTaken < 0 ? CHUNK_PAGES : nextTaken)) {
            return false;
        }
        chunk.take(end, newPages - pages);
        return true;
    }

    void giveRun(int page, int pages) {
        Chunk chunk = chunksByNumber.get(page / CHUNK_PAGES);
        chunk.taken.clear(page - chunk.firstPage, page - chunk.firstPage + pages);
        chunk.freePages += pages;
        if (chunk.freePages == CHUNK_PAGES - 1 && chunk != chunks.get(0)) {
            retire(chunk);
        }
    }

    /** An empty chunk is kept if it is the only spare, or if the heap keeps growing and shrinking at this size. */
    private void retire(Chunk chunk) {
        chunks.remove(chunk);
        chunksByNumber.remove(chunk.firstPage / CHUNK_PAGES);
        boolean seesaws = chunks.size() == lastFreedAtCount && freesAtThatCount >= FREES_BEFORE_CACHING;
        if (chunks.size() + cached.size() == 1 || seesaws) {
            cached.push(chunk);
            return;
        }
        if (cached.isEmpty()) {
            freesAtThatCount = chunks.size() == lastFreedAtCount ? freesAtThatCount + 1 : 0;
            lastFreedAtCount = chunks.size();
        }
        unmap(chunk.firstPage, CHUNK_PAGES);
    }

    /** Maps pages at a chunk boundary and returns the first, or {@link #NONE} if that would pass the limit. */
    int map(long pages) {
        if (pages > (limit - bytes) / PAGE_BYTES) {
            return NONE;
        }
        requireJavaRoom(pages * PAGE_BYTES);
        return place(pages);
    }

    private int place(long pages) {
        long span = chunksSpanned(pages);
        int start = mapped.nextClearBit(1);
        for (int end = mapped.nextSetBit(start); end >= 0 && end - start < span; end = mapped.nextSetBit(start)) {
            start = mapped.nextClearBit(end);
        }
        if (start + span > MAX_CHUNKS) {
            throw MemoryExhausted.outOfMemory(bytes, pages * PAGE_BYTES);
        }
        mapped.set(start, start + (int) span);
        account(pages);
        return start * CHUNK_PAGES;
    }

    /** Refuses these bytes if Java's heap could not hold them and still recover from an error. */
    void requireJavaRoom(long asked) {
        if (!JavaHeap.hasRoom(asked, Math.min(allocator.used(), (long) chunks.size() * CHUNK_BYTES))) {
            throw allocator.refuse(asked, MemoryExhausted.javaHeapFull(bytes, asked));
        }
    }

    /** Resizes a mapping in place. It can grow only up to the next chunk boundary, where its neighbour starts. */
    boolean remap(int page, int pages, long newPages) {
        if (chunksSpanned(newPages) > chunksSpanned(pages)
                || newPages - pages > Math.max(0, limit - bytes) / PAGE_BYTES) {
            return false;
        }
        int first = page / CHUNK_PAGES;
        mapped.clear(first + (int) chunksSpanned(newPages), first + (int) chunksSpanned(pages));
        account(newPages - pages);
        return true;
    }

    void unmap(int page, int pages) {
        remap(page, pages, 0);
    }

    private void account(long pages) {
        bytes += pages * PAGE_BYTES;
        peakBytes = Math.max(peakBytes, bytes);
        if (bytes < spareCeiling - CHUNK_BYTES) {
            spareCeiling = 0;
        }
    }

    private static long chunksSpanned(long pages) {
        return (pages + CHUNK_PAGES - 1) / CHUNK_PAGES;
    }
}
