package zvalbook.vm.runtime.ownership;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** A field of a {@link StatefulObject} that is empty, or holds one count on a value. */
public final class OwnedField<V extends Value> implements StatePart {
    private final Heap heap;
    private final PhpString label;
    private final boolean mayBecomeRoot;
    private @Nullable V value;

    OwnedField(Heap heap, PhpString label, boolean mayBecomeRoot) {
        this.heap = heap;
        this.label = label;
        this.mayBecomeRoot = mayBecomeRoot;
    }

    /** The borrowed value. */
    public @Nullable V get() {
        return value;
    }

    public boolean isEmpty() {
        return value == null;
    }

    /** Takes an owned value. The old one is released afterwards, so that its destructor finds the new one in place. */
    public void set(@Nullable V owned) {
        V old = exchange(owned);
        if (mayBecomeRoot) {
            heap.release(old);
        } else {
            heap.releaseTemporary(old);
        }
    }

    /** Takes an owned value, and hands over the count on the old one. */
    public @Nullable V exchange(@Nullable V owned) {
        V old = value;
        value = owned;
        return old;
    }

    @Override
    public void listEdges(Edges edges) {
        if (value != null) {
            edges.add(Edges.Kind.INTERNAL, label, 0, value);
        }
    }

    @Override
    public void free() {
        set(null);
    }
}
