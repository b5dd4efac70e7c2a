package zvalbook.inspect.profiler;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import zvalbook.inspect.allocations.Site;

/**
 * What a run did to memory. Its clock counts the allocator's calls: each allocation, resize and free is one tick.
 *
 * @param start memory_get_usage() before the run
 * @param sites the stacks that allocated or copied anything, each after its callers
 * @param peakSite where the peak was first reached; null if it is the start
 */
public record MemoryProfile(
        long start,
        Moment peak,
        @Nullable Site peakSite,
        Moment end,
        List<SiteUsage> sites,
        List<Timeline.Stretch> timeline) {
    public MemoryProfile {
        sites = List.copyOf(sites);
        timeline = List.copyOf(timeline);
    }

    /**
     * A point in the run.
     *
     * @param used memory_get_usage(): the start, plus what the sites had alive, less {@code released}
     * @param released the bytes from before the run that had been freed or resized
     */
    public record Moment(long tick, long used, long released) {}

    /** A number of allocations or of copies, and their bytes. */
    public record Volume(long count, long bytes) {
        public static final Volume NONE = new Volume(0, 0);

        public Volume plus(Volume other) {
            return new Volume(count + other.count, bytes + other.bytes);
        }
    }

    /**
     * The figures of one call stack. A block that is resized belongs from then on to the stack that resized it.
     *
     * @param allocated as in %%cost, a block that grows in place adds its growth and no count
     * @param copied by separations
     */
    public record SiteUsage(Site site, Volume allocated, Volume atPeak, Volume atEnd, Volume copied) {}

    public Volume total(Function<SiteUsage, Volume> figure) {
        return sites.stream().map(figure).reduce(Volume.NONE, Volume::plus);
    }

    public int collections() {
        return timeline.stream().mapToInt(Timeline.Stretch::collections).sum();
    }
}
