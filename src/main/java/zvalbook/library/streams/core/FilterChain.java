package zvalbook.library.streams.core;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.alloc.Scratch;

/** The filters of a stream for reading or for writing, in the order in which the data meets them. */
public final class FilterChain {
    private final Stream stream;
    private final boolean reads;
    private final List<StreamFilter> filters = new ArrayList<>(0);

    /** What came of sending data down the chain. */
    private record Result(StreamFilter.Status status, Deque<StreamFilter.Bucket> out, long consumed) {}

    FilterChain(Stream stream, boolean reads) {
        this.stream = stream;
        this.reads = reads;
    }

    public boolean isEmpty() {
        return filters.isEmpty();
    }

    public void prepend(StreamFilter filter) {
        filter.chain = this;
        filters.add(0, filter);
    }

    /** What the stream has read ahead goes through the new filter. If that fails, the filter is freed. */
    public boolean append(StreamFilter filter) {
        filter.chain = this;
        filters.add(filter);
        if (!reads || stream.unreadBytes() == 0) {
            return true;
        }
        byte[] ahead = new byte[stream.unreadBytes()];
        stream.buffer.take(ahead, 0, ahead.length);
        Result result = run(filters.size() - 1, ahead, StreamFilter.Flush.NONE, StreamFilter.Flush.NONE, true);
        stream.buffer.clear();
        if (result.status == StreamFilter.Status.FAILED) {
            stream.buffer.append(ahead);
            stream.streams().warn("Filter failed to process pre-buffered data");
            discard(filter);
            return false;
        }
        deliver(result);
        return true;
    }

    /** _php_stream_filter_flush, and then the removal. */
    boolean remove(StreamFilter filter) {
        Result result = run(filters.indexOf(filter), null, StreamFilter.Flush.CLOSING, StreamFilter.Flush.NONE, false);
        if (result.status == StreamFilter.Status.FAILED) {
            return false;
        }
        deliver(result);
        discard(filter);
        return true;
    }

    private void discard(StreamFilter filter) {
        if (filters.remove(filter)) {
            filter.chain = null;
            filter.free();
        }
    }

    /** Reads and filters until the buffer has so many bytes, or the device has none. Returns false on failure. */
    boolean fill(int wanted) {
        try (Scratch block = stream.vm().heap().scratch()) {
            block.resize(stream.chunkBytes());
            byte[] chunk = new byte[stream.chunkBytes()];
            int count = 1;
            while (count > 0 && !stream.hasReachedEnd() && stream.unreadBytes() < wanted) {
                stream.vm().pollInterrupt();
                count = stream.device().read(stream, chunk, 0, chunk.length);
                if (count < 0 && stream.unreadBytes() == 0) {
                    return false;
                }
                StreamFilter.Flush flush = stream.hasReachedEnd()
                        ? StreamFilter.Flush.CLOSING
                        : count > 0 ? StreamFilter.Flush.NONE : StreamFilter.Flush.SO_FAR;
                Result result = run(0, count > 0 ? Arrays.copyOf(chunk, count) : null, flush, flush, false);
                if (result.status == StreamFilter.Status.FAILED) {
                    stream.markEnd();
                    return false;
                }
                deliver(result);
            }
            return true;
        }
    }

    /** Returns how many bytes the first filter took, or {@link Device#REFUSED}. */
    long write(byte @Nullable [] bytes, StreamFilter.Flush flush) {
        Result result = run(0, bytes, flush, flush, true);
        return result.status != StreamFilter.Status.FAILED && deliver(result) ? result.consumed : Device.REFUSED;
    }

    private boolean deliver(Result result) {
        boolean delivered = true;
        for (StreamFilter.Bucket bucket : result.out) {
            if (!reads) {
                delivered &= stream.writeUnfiltered(bucket.bytes, 0, bucket.bytes.length) >= 0;
            } else if (!stream.isClosed()) {
                stream.buffer.append(bucket.bytes);
            }
        }
        return delivered;
    }

    private Result run(
            int first,
            byte @Nullable [] bytes,
            StreamFilter.Flush firstFlush,
            StreamFilter.Flush laterFlush,
            boolean counts) {
        Deque<StreamFilter.Bucket> brigade = new ArrayDeque<>();
        if (bytes != null) {
            brigade.add(new StreamFilter.Bucket(bytes));
        }
        long consumed = 0;
        // By index, since a user's filter may add or remove others.
        for (int index = first; index < filters.size(); index++) {
            boolean isFirst = index == first;
            StreamFilter filter = filters.get(index);
            StreamFilter.Pass pass =
                    new StreamFilter.Pass(stream, brigade, isFirst ? firstFlush : laterFlush, isFirst && counts);
            StreamFilter.Status status = stream.whilePinned(() -> filter.filter(pass));
            consumed = pass.consumed == null ? consumed : pass.consumed;
            if (status != StreamFilter.Status.PASSED_ON) {
                return new Result(status, new ArrayDeque<>(), consumed);
            }
            brigade = pass.out;
        }
        return new Result(StreamFilter.Status.PASSED_ON, brigade, consumed);
    }

    void listEdges(Edges edges) {
        for (StreamFilter filter : filters) {
            filter.listEdges(edges);
        }
    }

    void free() {
        while (!filters.isEmpty()) {
            discard(filters.get(0));
        }
    }
}
