package zvalbook.heap;

/** A zend_resource: a numbered handle on something outside the language, such as a stream. */
public abstract non-sealed class PhpResource extends Block {
    private final int id;
    private boolean closed;

    @SuppressWarnings("this-escape")
    protected PhpResource(Heap heap) {
        super(Type.RESOURCE, 1, heap.allocator().allocate(heap.profile().resourceBytes()));
        id = heap.nextResourceId();
        heap.announce(this);
    }

    @Override
    public final PhpResource retain() {
        refcount++;
        return this;
    }

    public final int id() {
        return id;
    }

    public final boolean isClosed() {
        return closed;
    }

    /** The name that get_resource_type() gives. */
    public final String typeName() {
        return closed ? "Unknown" : kind();
    }

    /** Lets go of the thing behind the handle, once. The handle itself lives on while it is held. */
    public final void close(Heap heap) {
        if (!closed) {
            closed = true;
            freeState(heap);
        }
    }

    @Override
    public final void listEdges(Edges edges) {
        if (!closed) {
            listState(edges);
        }
    }

    protected abstract String kind();

    /** Lists the values and allocations that it holds while open. */
    protected abstract void listState(Edges edges);

    /** Releases what {@link #listState} lists. */
    protected abstract void freeState(Heap heap);
}
