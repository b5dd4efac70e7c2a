package zvalbook.inspect.allocations;

import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.Vm;

/**
 * While one is open, each block that the allocator hands out or resizes is noted with its site and its time, and all
 * code is interpreted. Several may be open at once, and share the notes. None holds a count, a block or any code. Ask
 * only about addresses that are allocated now, and only until it is closed; the sites stay good after that.
 */
public final class Recording implements AutoCloseable {
    /**
     * Hears each change in memory_get_usage() just after it is made, and must not count, allocate or release. Where it
     * is told the site that a block had, that is null if the block has had its size since before this recording.
     */
    public interface Listener {
        default void allocated(Site site, long bytes) {}

        default void freed(@Nullable Site had, long bytes) {}

        /** A block has another size, and from now on belongs to the site that gave it that. If it moved, it was copied. */
        default void resized(@Nullable Site had, long oldBytes, Site site, long bytes, boolean moved) {}

        /** A change in memory that has no address: a constant expression was worked out, and freed. */
        default void baselineChanged(long bytes) {}
    }

    private static final int FIRST_PERIOD = 1;

    private final AllocationLog log;
    private final Listener listener;
    private final long start;
    private int period;

    private Recording(AllocationLog log, Listener listener) {
        this.log = log;
        this.listener = listener;
        start = log.clock();
    }

    public static Recording start(Vm vm) {
        return start(vm, new Listener() {});
    }

    /** Start it between cells: compiled code that is running does not notice. */
    public static Recording start(Vm vm, Listener listener) {
        Recording recording = new Recording(AllocationLog.of(vm), listener);
        recording.period = recording.log.add(recording);
        return recording;
    }

    /** The site of the code that is running now. */
    public Site here() {
        return log.here();
    }

    /** All that are known so far, by their indexes. An earlier recording that was still open may have met some. */
    public List<Site> sites() {
        return log.sites();
    }

    /** Where a block was made, or last given another size. Null if no recording was open then. */
    public @Nullable Site siteOf(int address) {
        return log.siteOf(address, FIRST_PERIOD);
    }

    /** The same, but null unless that was during this recording. */
    public @Nullable Site recentSiteOf(int address) {
        return log.siteOf(address, period);
    }

    /**
     * When a block was made, in allocations; below zero if no recording was open then. No other block ever has this
     * number, and a block keeps it when it moves, so it tells blocks apart where an address has been used again.
     */
    public long birthOf(int address) {
        return log.birthOf(address);
    }

    /** Whether a block was made during this recording. */
    public boolean isNew(int address) {
        return log.birthOf(address) > start;
    }

    @Override
    public void close() {
        log.remove(this);
    }

    Listener listener() {
        return listener;
    }

    int period() {
        return period;
    }
}
