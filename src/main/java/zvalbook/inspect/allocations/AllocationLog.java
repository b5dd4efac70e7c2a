package zvalbook.inspect.allocations;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.AllocationListener;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.allocations.Site.Kind;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.vm.Vm;

/** What the open {@link Recording}s of a VM share. It hears the allocator from the first one's start to the last one's end. */
final class AllocationLog implements AllocationListener {
    /** What lasts from one log of a VM to the next. */
    private static final class Slot {
        @Nullable
        AllocationLog running;

        int sitesNumbered;
    }

    private final Vm vm;
    private final Slot slot;
    private final SiteTree tree = new SiteTree();
    private final StackReader reader;
    private final List<Recording> open = new ArrayList<>();

    /** For each address: its birth; then the period in which it was last given a size, above the index of that site. */
    private final AddressTable table = new AddressTable();

    /** Counts the allocations. */
    private long clock;

    /** Counts the recordings that were started. */
    private int period;

    private AllocationLog(Vm vm, Slot slot) {
        this.vm = vm;
        this.slot = slot;
        reader = new StackReader(vm.stack(), tree, slot.sitesNumbered);
    }

    static AllocationLog of(Vm vm) {
        Slot slot = vm.state(Slot.class, Slot::new);
        return slot.running == null ? new AllocationLog(vm, slot) : slot.running;
    }

    /** Returns the period that starts with it. */
    int add(Recording recording) {
        open.add(recording);
        setRunning(this);
        return ++period;
    }

    void remove(Recording recording) {
        if (open.remove(recording) && open.isEmpty()) {
            slot.sitesNumbered += tree.all().size();
            setRunning(null);
        }
    }

    private void setRunning(@Nullable AllocationLog log) {
        slot.running = log;
        vm.heap().allocator().setListener(log);
        vm.pending().observers().setRecording(log != null);
    }

    Site here() {
        return reader.here();
    }

    List<Site> sites() {
        return tree.all();
    }

    long clock() {
        return clock;
    }

    long birthOf(int address) {
        long birth = table.first(address);
        return birth == 0 ? -address : birth;
    }

    /** Null unless the block was given its size in that period or a later one. */
    @Nullable
    Site siteOf(int address, int since) {
        return siteIn(table.second(address), since);
    }

    private @Nullable Site siteIn(long entry, int since) {
        return entry >> Integer.SIZE < since ? null : tree.get((int) entry);
    }

    @Override
    public void allocated(int address, long bytes, boolean isCode) {
        Site site = isCode ? compilerAt(here()) : here();
        put(address, bytes, ++clock, site);
        for (int i = 0; i < open.size(); i++) {
            open.get(i).listener().allocated(site, bytes);
        }
    }

    @Override
    public void freed(int address, long bytes) {
        long entry = table.second(address);
        for (int i = 0; i < open.size(); i++) {
            open.get(i).listener().freed(siteIn(entry, open.get(i).period()), bytes);
        }
    }

    @Override
    public void resized(int oldAddress, long oldBytes, int address, long bytes) {
        if (bytes == oldBytes && address == oldAddress) {
            return;
        }
        long entry = table.second(oldAddress);
        Site site = here();
        put(address, bytes, birthOf(oldAddress), site);
        for (int i = 0; i < open.size(); i++) {
            Recording recording = open.get(i);
            recording
                    .listener()
                    .resized(siteIn(entry, recording.period()), oldBytes, site, bytes, address != oldAddress);
        }
    }

    @Override
    public void baselineChanged(long bytes) {
        open.forEach(recording -> recording.listener().baselineChanged(bytes));
    }

    private void put(int address, long bytes, long birth, Site site) {
        table.put(address, bytes, birth, (long) period << Integer.SIZE | site.index());
    }

    private Site compilerAt(Site site) {
        Location line = site.location();
        return tree.callee(site, new Location(Kind.COMPILER, CodeMemory.PURPOSE, line.file(), line.line()));
    }
}
