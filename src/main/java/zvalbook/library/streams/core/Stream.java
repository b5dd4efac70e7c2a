package zvalbook.library.streams.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** A php_stream: a device, a position, a read buffer, and a chain of filters for each direction. */
public final class Stream extends Handle {
    public static final int CHUNK_BYTES = 8192;

    private static final int STRUCT_BYTES = 224;
    private static final int MAX_MODE_BYTES = 15;
    private static final int SKIP_BYTES = 1024;
    private static final PhpString CONTEXT = PhpString.permanent("context");

    final ReadBuffer buffer;

    private final Device device;
    private final String mode;
    private final FilterChain readFilters = new FilterChain(this, true);
    private final FilterChain writeFilters = new FilterChain(this, false);
    private final OwnedMemory uriMemory;

    private @Nullable String wrapper;
    private @Nullable String uri;
    private @Nullable StreamContext context;
    private long position;
    private int chunkBytes = CHUNK_BYTES;
    private boolean reachedEnd;
    private boolean isBuffered;
    private boolean wasWritten;
    private boolean isFlushedForClose;

    /** While this is positive, fclose() refuses: the stream is an object's, or a user's code is at work for it. */
    private int pins;

    public Stream(Streams streams, Device device, String mode) {
        super(streams, "stream");
        this.device = device;
        this.mode = mode.substring(0, Math.min(mode.length(), MAX_MODE_BYTES));
        buffer = new ReadBuffer(streams.heap());
        uriMemory = new OwnedMemory(streams.heap().allocator());
        isBuffered = device.kind().isBuffered();
        allocate(device.kind().stateBytes());
        allocate(STRUCT_BYTES);
    }

    /** The open stream that an untyped argument must be. */
    public static Stream of(Call call, int position, Value argument) {
        if (!(Resources.of(call, position, argument) instanceof Stream stream) || stream.isClosed()) {
            throw call.typeError(position, "must be an open stream resource");
        }
        return stream;
    }

    public Device device() {
        return device;
    }

    public String mode() {
        return mode;
    }

    /** The label of the wrapper that opened it. */
    public @Nullable String wrapper() {
        return wrapper;
    }

    public @Nullable String uri() {
        return uri;
    }

    public void setOrigin(String wrapperLabel, @Nullable String name) {
        wrapper = wrapperLabel;
        uri = name;
        if (name != null) {
            uriMemory.resize(name.length() + 1L);
        }
    }

    /** Borrowed. A stream does not keep the context that it was opened with, and gets one of its own when asked. */
    public StreamContext context() {
        if (context == null) {
            context = new StreamContext(streams());
        }
        return context;
    }

    public FilterChain readFilters() {
        return readFilters;
    }

    public FilterChain writeFilters() {
        return writeFilters;
    }

    /** The chains for the given directions or, if none is given, for those that a mode allows. */
    public List<FilterChain> chains(boolean reading, boolean writing, String askedMode) {
        boolean byMode = !reading && !writing;
        List<FilterChain> chains = new ArrayList<>();
        if (reading || (byMode && (askedMode.contains("r") || askedMode.contains("+")))) {
            chains.add(readFilters);
        }
        if (writing || (byMode && (askedMode.contains("w") || askedMode.contains("a") || askedMode.contains("+")))) {
            chains.add(writeFilters);
        }
        return chains;
    }

    /** -1 if a failed seek has lost it. */
    public long position() {
        return position;
    }

    /** For the device. */
    public void setPosition(long newPosition) {
        position = newPosition;
    }

    /** For the device. */
    public void markEnd() {
        reachedEnd = true;
    }

    /** For the device. */
    public void forgetEnd() {
        reachedEnd = false;
    }

    /** Whether a read has run into the end. There may still be bytes in the buffer. */
    public boolean hasReachedEnd() {
        return reachedEnd;
    }

    public boolean isAtEnd() {
        if (buffer.available() > 0) {
            return false;
        }
        if (!reachedEnd && device.isAtEnd(this)) {
            reachedEnd = true;
        }
        return reachedEnd;
    }

    public int unreadBytes() {
        return buffer.available();
    }

    public int chunkBytes() {
        return chunkBytes;
    }

    public void setChunkBytes(int bytes) {
        chunkBytes = bytes;
    }

    boolean isBuffered() {
        return isBuffered;
    }

    /** Lines are read through the buffer all the same. */
    public void setBuffered(boolean buffered) {
        isBuffered = buffered;
    }

    public boolean isPinned() {
        return pins > 0;
    }

    public void pin() {
        pins++;
    }

    /** Runs a user's code on behalf of the stream, which that may not close. */
    public <T> T whilePinned(Supplier<T> work) {
        pins++;
        try {
            return work.get();
        } finally {
            pins--;
        }
    }

    /** _php_stream_read. Returns the number of bytes read, or {@link Device#REFUSED}. */
    public int read(byte[] target, int offset, int length) {
        int total = buffer.take(target, offset, length);
        while (total < length) {
            int count;
            if (readFilters.isEmpty() && (!isBuffered || chunkBytes == 1)) {
                count = device.read(this, target, offset + total, length - total);
            } else {
                count = fill(length - total) ? buffer.take(target, offset + total, length - total) : Device.REFUSED;
            }
            if (count < 0 && total == 0) {
                return Device.REFUSED;
            }
            total += Math.max(count, 0);
            if (count <= 0 || !device.fillsRequests()) {
                break;
            }
            total += buffer.take(target, offset + total, length - total);
        }
        position += total;
        vm().pollInterrupt();
        return total;
    }

    /** _php_stream_fill_read_buffer: reads once, unless there are so many bytes already. Returns false on failure. */
    boolean fill(long wanted) {
        if (isClosed()) {
            return false;
        }
        if (!readFilters.isEmpty()) {
            return readFilters.fill((int) Math.min(wanted, chunkBytes));
        }
        return buffer.available() >= wanted || buffer.fillFrom(this, chunkBytes);
    }

    /** _php_stream_write. Returns the number of bytes that were taken, or {@link Device#REFUSED}. */
    public long write(byte[] bytes, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        // A __toString may have closed the stream since it was checked.
        if (isClosed()) {
            return Device.REFUSED;
        }
        if (device.isSealed()) {
            streams().notice("Stream is not writable");
            return Device.REFUSED;
        }
        long count = writeFilters.isEmpty()
                ? writeUnfiltered(bytes, offset, length)
                : writeFilters.write(Arrays.copyOfRange(bytes, offset, offset + length), StreamFilter.Flush.NONE);
        wasWritten |= count != 0;
        return count;
    }

    public long write(PhpString text) {
        return write(text.bytes(), 0, text.length());
    }

    int writeUnfiltered(byte[] bytes, int offset, int length) {
        if (buffer.available() > 0 && device.isSeekable()) {
            // Reading ahead has left the device past the place that the script knows of.
            buffer.clear();
            device.seek(this, position, Whence.START);
        }
        int total = 0;
        while (total < length) {
            int count = device.write(this, bytes, offset + total, length - total);
            if (count <= 0) {
                return total == 0 ? count : total;
            }
            total += count;
            position += count;
        }
        return total;
    }

    public boolean flush() {
        return flush(StreamFilter.Flush.SO_FAR);
    }

    private boolean flush(StreamFilter.Flush kind) {
        if (!writeFilters.isEmpty()) {
            writeFilters.write(null, kind);
        }
        wasWritten = false;
        return device.flush(this);
    }

    /** _php_stream_seek. */
    public boolean seek(long offset, Whence whence) {
        long ahead = whence == Whence.START ? offset - position : whence == Whence.CURRENT ? offset : 0;
        if (isBuffered && ahead > 0 && ahead <= buffer.available()) {
            buffer.skip((int) ahead);
            position += ahead;
            reachedEnd = false;
            return true;
        }
        if (device.isSeekable()) {
            if (!writeFilters.isEmpty()) {
                flush();
            }
            if (whence == Whence.START && offset < 0) {
                return false;
            }
            long target = offset;
            if (whence == Whence.CURRENT) {
                // PHP's test for overflow itself overflows when a failed seek has left the position at -1.
                target = offset > Long.MAX_VALUE - position ? Long.MAX_VALUE : position + offset;
            }
            long before = position;
            boolean moved = device.seek(this, target, whence == Whence.END ? Whence.END : Whence.START);
            if (moved || device.isSeekable()) {
                reachedEnd &= !moved;
                if (moved || position != before) {
                    buffer.clear();
                }
                return moved;
            }
        } else if (whence == Whence.CURRENT && offset >= 0) {
            return skip(offset);
        }
        streams().warn("Stream does not support seeking");
        return false;
    }

    private boolean skip(long bytes) {
        byte[] dropped = new byte[SKIP_BYTES];
        for (long left = bytes; left > 0; ) {
            int count = read(dropped, 0, (int) Math.min(left, SKIP_BYTES));
            if (count <= 0) {
                return false;
            }
            left -= count;
        }
        reachedEnd = false;
        return true;
    }

    /** php_stream_close. Unlike when the last holder lets go, the filters' last call still finds the resource open. */
    public void shut() {
        flushForClose();
        close(vm().heap());
    }

    private void flushForClose() {
        if (!isFlushedForClose && (wasWritten || !writeFilters.isEmpty())) {
            isFlushedForClose = true;
            flush(StreamFilter.Flush.CLOSING);
        }
    }

    /** Whether closing does more than give back a file and memory. */
    boolean hasWorkAtClose() {
        return !readFilters.isEmpty() || !writeFilters.isEmpty() || device.runsUserCode();
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        device.listEdges(edges);
        buffer.listEdges(edges);
        uriMemory.listEdges(edges);
        readFilters.listEdges(edges);
        writeFilters.listEdges(edges);
        edges.addIfSet(Edges.Kind.INTERNAL, CONTEXT, context);
        edges.addState(position);
        edges.addState(reachedEnd);
    }

    @Override
    protected void freeState(Heap heap) {
        flushForClose();
        device.closeFile();
        device.free(heap);
        readFilters.free();
        writeFilters.free();
        buffer.free();
        uriMemory.free();
        super.freeState(heap);
        heap.release(context);
    }
}
