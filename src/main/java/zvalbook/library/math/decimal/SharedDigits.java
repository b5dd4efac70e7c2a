package zvalbook.library.math.decimal;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;

/** One object's hold on a bc_num, which its clones share. The oldest holder lists it, and the last one frees it. */
final class SharedDigits implements StatePart {
    private record Allocation(OwnedMemory memory, Set<SharedDigits> holders) {}

    private @Nullable Allocation allocation;

    void allocate(Allocator allocator, long bytes) {
        if (bytes > 0) {
            OwnedMemory memory = new OwnedMemory(allocator);
            memory.resize(bytes);
            allocation = new Allocation(memory, new LinkedHashSet<>(Set.of(this)));
        }
    }

    void share(SharedDigits original) {
        allocation = original.allocation;
        if (allocation != null) {
            allocation.holders().add(this);
        }
    }

    @Override
    public void listEdges(Edges edges) {
        if (allocation != null && allocation.holders().iterator().next() == this) {
            allocation.memory().listEdges(edges);
        }
    }

    @Override
    public void free() {
        if (allocation != null
                && allocation.holders().remove(this)
                && allocation.holders().isEmpty()) {
            allocation.memory().free();
        }
        allocation = null;
    }
}
