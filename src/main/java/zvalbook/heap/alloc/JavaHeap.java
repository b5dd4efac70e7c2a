package zvalbook.heap.alloc;

/**
 * The memory that the model itself runs in. Java's own error can strike in the middle of any change and leave no room
 * to recover, so PHP is refused first. What a PHP byte costs in Java varies tenfold with the values, so it is measured.
 */
public final class JavaHeap {
    /** For the table, the next cell and the sockets. */
    private static final long SPARE_BYTES = 16 << 20;

    /** Fuller than this, Java collects before the VM decides. */
    private static final double COLLECT_AT = 0.9;

    /** Lower, so that a heap near the limit is not collected for every request. */
    private static final double REFUSE_AT = 0.8;

    private JavaHeap() {}

    public static String advice() {
        return "Java's heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MB is full; -Xmx gives it more";
    }

    /** Whether PHP may take more bytes, when it has {@code chunkBytes} of small blocks that a recovery must number. */
    static boolean hasRoom(long asked, long chunkBytes) {
        // A string that grows takes half as much again in Java.
        long needed = asked + asked / 2 + chunkBytes * 3 / 4 + SPARE_BYTES;
        Runtime java = Runtime.getRuntime();
        if (used(java) + needed <= COLLECT_AT * java.maxMemory()) {
            return true;
        }
        java.gc();
        return used(java) + needed <= REFUSE_AT * java.maxMemory();
    }

    /** How many of the bytes that a view would like it can have, without starving the kernel's other threads. */
    public static long roomFor(long wanted) {
        Runtime java = Runtime.getRuntime();
        if (used(java) + wanted + SPARE_BYTES > COLLECT_AT * java.maxMemory()) {
            java.gc();
        }
        return Math.max(0, Math.min(wanted, (long) (COLLECT_AT * java.maxMemory()) - used(java) - SPARE_BYTES));
    }

    private static long used(Runtime java) {
        return java.totalMemory() - java.freeMemory();
    }
}
