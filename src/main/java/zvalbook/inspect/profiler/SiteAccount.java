package zvalbook.inspect.profiler;

import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.inspect.profiler.MemoryProfile.Volume;

/**
 * The running figures of one call stack. A growing heap has a new peak at each allocation, so nothing is copied then.
 * Instead an account saves what it has alive just before its first change after a peak.
 */
final class SiteAccount {
    private final Site site;
    private long allocations;
    private long allocatedBytes;
    private long copies;
    private long copiedBytes;
    private long liveBlocks;
    private long liveBytes;

    /** The tick of the peak that the saved figures are of. */
    private long savedPeak;

    private long savedBlocks;
    private long savedBytes;

    SiteAccount(Site site) {
        this.site = site;
    }

    void addAllocated(int count, long bytes) {
        allocations += count;
        allocatedBytes += bytes;
    }

    void addCopy(long bytes) {
        copies++;
        copiedBytes += bytes;
    }

    void changeLive(int blocks, long bytes, long peakTick) {
        saveFor(peakTick);
        liveBlocks += blocks;
        liveBytes += bytes;
    }

    SiteUsage usage(long peakTick) {
        saveFor(peakTick);
        return new SiteUsage(
                site,
                new Volume(allocations, allocatedBytes),
                new Volume(savedBlocks, savedBytes),
                new Volume(liveBlocks, liveBytes),
                new Volume(copies, copiedBytes));
    }

    private void saveFor(long peakTick) {
        if (savedPeak != peakTick) {
            savedPeak = peakTick;
            savedBlocks = liveBlocks;
            savedBytes = liveBytes;
        }
    }
}
