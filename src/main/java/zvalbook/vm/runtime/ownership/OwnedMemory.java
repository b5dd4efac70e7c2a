package zvalbook.vm.runtime.ownership;

import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Allocator;

/** Memory that the engine's object points to and that is no value, such as a C struct or a C array. It starts with none. */
public final class OwnedMemory implements StatePart {
    private final Allocator allocator;
    private int address = Allocator.NOWHERE;

    public OwnedMemory(Allocator allocator) {
        this.allocator = allocator;
    }

    /** Takes the memory, or gives it another size as {@code erealloc} does. */
    public void resize(long bytes) {
        address = allocator.reallocate(address, bytes);
    }

    @Override
    public void listEdges(Edges edges) {
        if (address != Allocator.NOWHERE) {
            edges.addAllocation(address);
        }
    }

    @Override
    public void free() {
        allocator.freeIfAllocated(address);
        address = Allocator.NOWHERE;
    }
}
