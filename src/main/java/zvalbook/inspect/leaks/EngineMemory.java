package zvalbook.inspect.leaks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.heap.alloc.CodeMemory;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.allocations.Site;
import zvalbook.vm.Vm;

/** The memory that PHP has for itself, by purpose: whatever is neither a live value nor garbage. */
final class EngineMemory {
    /** What has no purpose of its own is told apart by its line. Otherwise the origin is null. */
    private record Use(String purpose, @Nullable Origin origin) {}

    private static final class Total {
        int count;
        long bytes;

        @Nullable
        Origin latest;
    }

    private final Map<Use, Total> totals = new LinkedHashMap<>();
    private final Allocator allocator;
    private final Recording recording;

    /** Starts with what the VM lists outside any block. */
    EngineMemory(Vm vm, Recording recording, Origins origins) {
        this.recording = recording;
        allocator = vm.heap().allocator();
        Edges allocations = new Edges() {
            @Override
            public void add(Kind kind, @Nullable PhpString name, long index, Value target) {}

            @Override
            public void addAllocation(int address) {
                addRecord(address, origins);
            }

            @Override
            public void addAllocation(int address, String purpose) {
                if (Allocator.isOnHeap(address) && !purpose.equals(CodeMemory.PURPOSE)) {
                    addFor(purpose, allocator.usedBy(address), origins.of(recording.recentSiteOf(address)));
                    totals.get(new Use(purpose, null)).count++;
                }
            }
        };
        vm.listRoots(allocations);
        vm.heap().listOwnEdges(allocations);
        addFor(CodeMemory.PURPOSE, vm.heap().code().bytes(), Origin.UNRECORDED);
        addFor("constant expressions, freed once worked out", -vm.heap().code().freedTreeBytes(), Origin.UNRECORDED);
    }

    void addFor(String purpose, long bytes, Origin origin) {
        Total total = totals.computeIfAbsent(new Use(purpose, null), use -> new Total());
        total.bytes += bytes;
        total.latest = origin.made() == null ? total.latest : origin;
    }

    private void addRecord(int address, Origins origins) {
        if (Allocator.isOnHeap(address)) {
            Site site = recording.siteOf(address);
            String purpose = site != null && site.location().kind() == Site.Kind.BUILTIN
                    ? "records of " + site.location().function() + "()"
                    : "other records";
            Origin origin = origins.of(site);
            Total total = totals.computeIfAbsent(new Use(purpose, origin), use -> new Total());
            total.count++;
            total.bytes += allocator.usedBy(address);
            total.latest = origin.made() == null ? null : origin;
        }
    }

    /** The uses whose bytes differ from an earlier moment's. */
    List<HeapDiff.EngineUse> since(EngineMemory earlier) {
        Set<Use> uses = new LinkedHashSet<>(totals.keySet());
        uses.addAll(earlier.totals.keySet());
        List<HeapDiff.EngineUse> changes = new ArrayList<>();
        for (Use use : uses) {
            Total now = totals.getOrDefault(use, new Total());
            Total then = earlier.totals.getOrDefault(use, new Total());
            if (now.bytes != then.bytes) {
                changes.add(new HeapDiff.EngineUse(
                        use.purpose(), now.count - then.count, now.bytes - then.bytes, now.latest));
            }
        }
        return changes;
    }
}
