package zvalbook.library.streams.core;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpResource;
import zvalbook.vm.Vm;

/** A resource with C structs behind it, which are freed when it is closed, and an entry in the list of resources. */
public class Handle extends PhpResource {
    private final Streams streams;
    private final String kind;
    private final List<Integer> allocations = new ArrayList<>();

    @SuppressWarnings("this-escape")
    public Handle(Streams streams, String kind) {
        super(streams.heap());
        this.streams = streams;
        this.kind = kind;
        streams.enlist(this);
    }

    public final void allocate(long bytes) {
        if (bytes > 0) {
            allocations.add(streams.heap().allocator().allocate(bytes));
        }
    }

    public final Vm vm() {
        return streams.vm();
    }

    public final Streams streams() {
        return streams;
    }

    @Override
    protected final String kind() {
        return kind;
    }

    @Override
    protected void listState(Edges edges) {
        for (int address : allocations) {
            edges.addAllocation(address);
        }
    }

    @Override
    protected void freeState(Heap heap) {
        for (int address : allocations) {
            heap.allocator().free(address);
        }
        streams.delist(id());
    }
}
