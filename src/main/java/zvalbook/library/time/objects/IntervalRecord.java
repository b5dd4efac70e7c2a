package zvalbook.library.time.objects;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;
import zvalbook.library.time.calendar.RelativeTime;
import zvalbook.vm.runtime.ownership.OwnedMemory;
import zvalbook.vm.runtime.ownership.StatePart;

/** A {@code timelib_rel_time} that an object points to, and the memory that PHP keeps it in. It starts empty. */
final class IntervalRecord implements StatePart {
    static final int BYTES = 104;

    private final OwnedMemory struct;
    private @Nullable RelativeTime value;

    IntervalRecord(Allocator allocator) {
        struct = new OwnedMemory(allocator);
    }

    /** Changes to it are changes to the object. */
    @Nullable
    RelativeTime get() {
        return value;
    }

    void copy(RelativeTime source) {
        struct.resize(BYTES);
        value = source.copy();
    }

    @Override
    public void listEdges(Edges edges) {
        struct.listEdges(edges);
        if (value != null) {
            for (IntervalField field : IntervalField.values()) {
                edges.addState(field.amountIn(value));
            }
        }
    }

    @Override
    public void free() {
        value = null;
        struct.free();
    }
}
