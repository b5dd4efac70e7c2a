package zvalbook.library.streams.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** A php_stream_filter: one link of a {@link FilterChain}. */
public abstract class StreamFilter {
    /** The ordinals are PHP's {@code PSFS_*} results. */
    public enum Status {
        FAILED,
        NEEDS_MORE,
        PASSED_ON
    }

    /** Whether a filter is asked for what it has kept back. */
    public enum Flush {
        NONE,
        SO_FAR,
        CLOSING
    }

    /** A piece of data on its way through the filters. A user's filter may put the same one in a brigade twice. */
    public static final class Bucket {
        public byte[] bytes;

        public Bucket(byte[] bytes) {
            this.bytes = bytes;
        }
    }

    /** One call of a filter, which moves buckets from one brigade to the other. */
    public static final class Pass {
        public final Stream stream;
        public final Deque<Bucket> in;
        public final Deque<Bucket> out = new ArrayDeque<>();
        public final Flush flush;

        /** The bytes that it took, which a write returns. Null if nobody asks. */
        public @Nullable Long consumed;

        Pass(Stream stream, Deque<Bucket> in, Flush flush, boolean counts) {
            this.stream = stream;
            this.in = in;
            this.flush = flush;
            consumed = counts ? Long.valueOf(0) : null;
        }
    }

    private static final int STRUCT_BYTES = 80;
    private static final PhpString RESOURCE = PhpString.permanent("filter");

    protected final Streams streams;

    private final List<OwnedMemory> structs = new ArrayList<>();

    /** Null until it is attached, and again once it has been removed. */
    @Nullable
    FilterChain chain;

    private @Nullable FilterResource resource;

    /** Takes the sizes of the blocks that the engine keeps for this kind of filter. */
    protected StreamFilter(Streams streams, long... stateBytes) {
        this.streams = streams;
        allocate(STRUCT_BYTES);
        for (long bytes : stateBytes) {
            allocate(bytes);
        }
    }

    private void allocate(long bytes) {
        OwnedMemory struct = new OwnedMemory(streams.heap().allocator());
        struct.resize(bytes);
        structs.add(struct);
    }

    protected abstract Status filter(Pass pass);

    /** An owned resource by which a script can remove it. */
    public final FilterResource expose() {
        resource = new FilterResource(streams, this);
        resource.retain();
        return resource;
    }

    protected void listEdges(Edges edges) {
        structs.forEach(struct -> struct.listEdges(edges));
        edges.addIfSet(Edges.Kind.INTERNAL, RESOURCE, resource);
    }

    protected void free() {
        structs.forEach(OwnedMemory::free);
        if (resource != null) {
            resource.close(streams.heap());
            streams.heap().release(resource);
        }
    }
}
