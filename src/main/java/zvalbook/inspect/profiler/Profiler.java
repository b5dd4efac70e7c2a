package zvalbook.inspect.profiler;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.alloc.Bins;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.profiler.MemoryProfile.Moment;
import zvalbook.inspect.snapshot.Blocks;
import zvalbook.vm.Vm;

/** Books every allocation to its call stack while it is open. Its own memory grows with the code, and not with the run. */
public final class Profiler implements AutoCloseable {
    private final Heap heap;
    private final long start;
    private final Timeline timeline;
    private final Ledger ledger = new Ledger();
    private final Recording recording;

    /** By the index of their sites. */
    private @Nullable SiteAccount[] accounts = {};

    private int collectorRuns;
    private long released;
    private long peak;
    private long peakTick;
    private long releasedAtPeak;
    private @Nullable Site peakSite;

    private Profiler(Vm vm) {
        heap = vm.heap();
        start = heap.allocator().used();
        peak = start;
        timeline = new Timeline(start);
        collectorRuns = heap.collector().runs();
        recording = Recording.start(vm, ledger);
        heap.addListener(ledger);
    }

    public static Profiler open(Vm vm) {
        return new Profiler(vm);
    }

    /** The run up to now. */
    public MemoryProfile result() {
        noteCollections();
        return new MemoryProfile(
                start,
                new Moment(peakTick, peak, releasedAtPeak),
                peakSite,
                new Moment(timeline.tick(), timeline.used(), released),
                Arrays.stream(accounts)
                        .filter(Objects::nonNull)
                        .map(account -> account.usage(peakTick))
                        .toList(),
                timeline.stretches());
    }

    @Override
    public void close() {
        heap.removeListener(ledger);
        recording.close();
    }

    private SiteAccount accountOf(Site site) {
        if (site.index() >= accounts.length) {
            accounts = Arrays.copyOf(accounts, 2 * site.index() + 1);
        }
        if (accounts[site.index()] == null) {
            accounts[site.index()] = new SiteAccount(site);
        }
        return accounts[site.index()];
    }

    private void release(@Nullable Site owner, long bytes) {
        if (owner == null) {
            released += bytes;
        } else {
            accountOf(owner).changeLive(-1, -bytes, peakTick);
        }
    }

    /** Once the accounts have the change. The site is null for one that no code is blamed for. */
    private void tick(long change, @Nullable Site site) {
        noteCollections();
        timeline.advance(change);
        if (timeline.used() > peak) {
            peak = timeline.used();
            peakTick = timeline.tick();
            releasedAtPeak = released;
            peakSite = site == null ? recording.here() : site;
        }
    }

    private void noteCollections() {
        int runs = heap.collector().runs();
        if (runs != collectorRuns) {
            timeline.addCollections(runs - collectorRuns);
            collectorRuns = runs;
        }
    }

    private final class Ledger implements Recording.Listener, Heap.HeapListener {
        @Override
        public void allocated(Site site, long bytes) {
            SiteAccount account = accountOf(site);
            account.addAllocated(1, bytes);
            account.changeLive(1, bytes, peakTick);
            tick(bytes, site);
        }

        @Override
        public void freed(@Nullable Site had, long bytes) {
            release(had, bytes);
            tick(-bytes, null);
        }

        @Override
        public void resized(@Nullable Site had, long oldBytes, Site site, long bytes, boolean moved) {
            // Only when a small block shrinks does the engine's peak include the moment in which both exist.
            if (moved && bytes < oldBytes && oldBytes <= Bins.LARGEST) {
                allocated(site, bytes);
                freed(had, oldBytes);
                return;
            }
            release(had, oldBytes);
            SiteAccount account = accountOf(site);
            account.addAllocated(moved ? 1 : 0, moved ? bytes : Math.max(0, bytes - oldBytes));
            account.changeLive(1, bytes, peakTick);
            tick(bytes - oldBytes, site);
        }

        @Override
        public void baselineChanged(long bytes) {
            if (bytes != 0) {
                released -= bytes;
                tick(bytes, null);
            }
        }

        @Override
        public void separated(Block original, Block copy) {
            if (original != PhpArray.EMPTY) {
                accountOf(recording.here()).addCopy(Blocks.copiedBytes(heap, original, copy));
            }
        }
    }
}
