package zvalbook.heap.alloc;

/** The 30 size classes of small blocks. Each takes runs of whole pages and cuts them into blocks of its size. */
public final class Bins {
    public static final int COUNT = 30;
    public static final int LARGEST = 3072;

    private static final int[] SIZES = {
        8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 448, 512, 640, 768, 896, 1024,
        1280, 1536, 1792, 2048, 2560, 3072
    };
    private static final int[] RUN_PAGES = {
        1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 3, 1, 1, 5, 3, 2, 2, 5, 3, 7, 4, 5, 3
    };
    private static final byte[] BIN_BY_WORDS = new byte[LARGEST / 8 + 1];

    static {
        // A free block holds a link and its checksum, so the 8-byte bin is never used.
        byte bin = 1;
        for (int words = 0; words < BIN_BY_WORDS.length; words++) {
            if (8 * words > SIZES[bin]) {
                bin++;
            }
            BIN_BY_WORDS[words] = bin;
        }
    }

    private Bins() {}

    public static int binFor(int bytes) {
        return BIN_BY_WORDS[(bytes + 7) >> 3];
    }

    public static int size(int bin) {
        return SIZES[bin];
    }

    public static int runPages(int bin) {
        return RUN_PAGES[bin];
    }

    public static int blocksPerRun(int bin) {
        return RUN_PAGES[bin] * Pages.PAGE_BYTES / SIZES[bin];
    }
}
