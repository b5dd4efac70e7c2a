package zvalbook.inspect.leaks;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;
import zvalbook.inspect.allocations.Recording;
import zvalbook.inspect.allocations.Site;

/** Finds where a block last got memory during a recording: for itself, for its storage or for one of its tables. */
final class LatestAllocation implements Edges {
    private final Recording recording;
    private long birth = Long.MIN_VALUE;
    private @Nullable Site site;

    private LatestAllocation(Recording recording) {
        this.recording = recording;
    }

    static @Nullable Site of(Block block, Recording recording) {
        LatestAllocation search = new LatestAllocation(recording);
        search.addAllocation(block.address());
        if (block instanceof PhpArray array) {
            search.addAllocation(array.dataAddress());
        } else {
            block.listEdges(search);
        }
        return search.site;
    }

    @Override
    public void add(Kind kind, @Nullable PhpString name, long index, Value target) {}

    @Override
    public void addTable(Kind kind, @Nullable PhpString name, PhpArray table) {
        addAllocation(table.address());
        addAllocation(table.dataAddress());
    }

    @Override
    public void addAllocation(int address) {
        Site recent = Allocator.isOnHeap(address) ? recording.recentSiteOf(address) : null;
        if (recent != null && recording.birthOf(address) > birth) {
            birth = recording.birthOf(address);
            site = recent;
        }
    }
}
