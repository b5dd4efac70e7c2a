package zvalbook.heap.alloc;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A copy of what the allocator's pages are used for.
 *
 * @param bins those that have any pages
 * @param hugeBlocks the bytes of each
 * @param cachedChunks empty ones that are kept for later, and still count as real usage
 */
public record Occupancy(List<Chunk> chunks, List<Bin> bins, List<Long> hugeBlocks, int cachedChunks) {
    public static final int PAGE_BYTES = Pages.PAGE_BYTES;
    public static final int CHUNK_PAGES = Pages.CHUNK_PAGES;
    public static final int CHUNK_BYTES = Pages.CHUNK_BYTES;

    public Occupancy {
        chunks = List.copyOf(chunks);
        bins = List.copyOf(bins);
        hugeBlocks = List.copyOf(hugeBlocks);
    }

    /** What a page is used for. */
    public enum Use {
        /** The chunk's own bookkeeping. */
        HEADER,
        /** Cut into small blocks, of which some are in use. */
        SMALL,
        /** Cut into small blocks that are all free. It stays with its bin until the empty runs are released. */
        IDLE,
        /** Part of one large block. */
        LARGE,
        FREE
    }

    /** Neighbouring pages of one use. Each large block has a stretch of its own. */
    public record Stretch(Use use, int pages) {}

    /** The pages of one chunk, in order. */
    public record Chunk(int number, List<Stretch> stretches) {
        public int pages(Use use) {
            return lengths(use).sum();
        }

        public int largestGap() {
            return lengths(Use.FREE).max().orElse(0);
        }

        private IntStream lengths(Use use) {
            return stretches.stream().filter(stretch -> stretch.use() == use).mapToInt(Stretch::pages);
        }
    }

    /** The small blocks of one size. */
    public record Bin(int blockBytes, int runs, int idleRuns, int pages, int usedBlocks, int freeBlocks) {
        private Bin plus(Bin other) {
            return new Bin(
                    blockBytes,
                    runs + other.runs,
                    idleRuns + other.idleRuns,
                    pages + other.pages,
                    usedBlocks + other.usedBlocks,
                    freeBlocks + other.freeBlocks);
        }
    }

    public long bytes(Use use) {
        return chunks.stream().mapToLong(chunk -> chunk.pages(use)).sum() * PAGE_BYTES;
    }

    /** Reads the allocator's table of pages. {@code freeByRun} has the free blocks of each run, at its first page. */
    static Occupancy of(Pages pages, int[] pageUse, int[] freeByRun, List<Long> hugeBlocks) {
        List<Chunk> chunks = new ArrayList<>();
        Map<Integer, Bin> bins = new TreeMap<>();
        for (int start : pages.chunkStarts()) {
            List<Stretch> stretches = new ArrayList<>(List.of(new Stretch(Use.HEADER, 1)));
            int page = start + 1;
            while (page < start + CHUNK_PAGES) {
                Stretch next = pageUse[page] < 0 ? new Stretch(Use.LARGE, -pageUse[page]) : new Stretch(Use.FREE, 1);
                if (pageUse[page] > 0) {
                    Bin run = run(pageUse[page] - 1, freeByRun[page]);
                    bins.merge(run.blockBytes(), run, Bin::plus);
                    next = new Stretch(run.usedBlocks() == 0 ? Use.IDLE : Use.SMALL, run.pages());
                }
                append(stretches, next);
                page += next.pages();
            }
            chunks.add(new Chunk(start / CHUNK_PAGES, List.copyOf(stretches)));
        }
        return new Occupancy(chunks, List.copyOf(bins.values()), hugeBlocks, pages.cachedChunks());
    }

    private static Bin run(int bin, int freeBlocks) {
        int usedBlocks = Bins.blocksPerRun(bin) - freeBlocks;
        return new Bin(Bins.size(bin), 1, usedBlocks == 0 ? 1 : 0, Bins.runPages(bin), usedBlocks, freeBlocks);
    }

    private static void append(List<Stretch> stretches, Stretch next) {
        Stretch last = stretches.get(stretches.size() - 1);
        if (last.use() == next.use() && next.use() != Use.LARGE) {
            stretches.set(stretches.size() - 1, new Stretch(next.use(), last.pages() + next.pages()));
        } else {
            stretches.add(next);
        }
    }
}
