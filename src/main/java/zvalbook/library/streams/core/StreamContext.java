package zvalbook.library.streams.core;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** A php_stream_context: options by wrapper, and a callback that only the network's wrappers would call. */
public final class StreamContext extends Handle {
    private static final int STRUCT_BYTES = 32;
    private static final int NOTIFIER_BYTES = 48;
    private static final int CALLABLE_BYTES = 40;
    private static final PhpString OPTIONS = PhpString.permanent("options");
    private static final PhpString NOTIFICATION = PhpString.permanent("notification callback");

    private PhpArray options;
    private @Nullable Value notification;

    public StreamContext(Streams streams) {
        super(streams, "stream-context");
        allocate(STRUCT_BYTES);
        options = streams.heap().newArray(0);
    }

    /** Borrowed. */
    public PhpArray options() {
        return options;
    }

    /** All three are borrowed. */
    public void setOption(PhpString wrapper, PhpString name, Value value) {
        Heap heap = vm().heap();
        options = heap.separate(options);
        if (options.get(wrapper) == null) {
            putCopyingKey(options, wrapper, heap.newArray(0));
        }
        int position = options.find(wrapper);
        PhpArray group = heap.separate((PhpArray) options.valueAt(position));
        options.setAt(position, group);
        putCopyingKey(group, name, value.retain());
    }

    private void putCopyingKey(PhpArray array, PhpString key, Value owned) {
        new Metadata(vm().heap(), array).put(key.toString(), owned);
    }

    /** Borrowed. */
    public @Nullable Value notification() {
        return notification;
    }

    public void setNotification(Value owned) {
        Value old = notification;
        notification = owned;
        if (old == null) {
            allocate(NOTIFIER_BYTES);
            allocate(CALLABLE_BYTES);
        }
        vm().heap().release(old);
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        edges.add(Edges.Kind.INTERNAL, OPTIONS, 0, options);
        edges.addIfSet(Edges.Kind.INTERNAL, NOTIFICATION, notification);
    }

    @Override
    protected void freeState(Heap heap) {
        heap.release(options);
        heap.release(notification);
        super.freeState(heap);
    }
}
