package zvalbook.inspect.leaks;

/** A running total of blocks and bytes. */
final class Tally {
    private int count;
    private long bytes;

    Tally add(int moreBlocks, long moreBytes) {
        count += moreBlocks;
        bytes += moreBytes;
        return this;
    }

    int count() {
        return count;
    }

    long bytes() {
        return bytes;
    }
}
