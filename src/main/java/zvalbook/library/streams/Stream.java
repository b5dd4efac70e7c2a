package zvalbook.library.streams;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.vm.files.Errno;
import zvalbook.vm.runtime.bind.Call;

/** A php_stream: a device, a position, and a read buffer that is allocated when it is first needed. */
final class Stream extends Handle {
    static final int CHUNK_BYTES = 8192;
    static final int STRUCT_BYTES = 224;

    private final Device device;
    private byte @Nullable [] buffer;
    private int taken;
    private int filled;
    private long position;
    private boolean reachedEnd;
    private boolean bypassesBuffer;

    Stream(Streams streams, Device device) {
        super(streams, "stream");
        this.device = device;
        streams.opened(this);
        allocate(device.stateBytes());
        allocate(STRUCT_BYTES);
    }

    /** The open stream that an untyped argument must be. */
    static Stream of(Call call, int position, Value argument) {
        if (!(Resources.of(call, position, argument) instanceof Stream stream) || stream.isClosed()) {
            throw call.typeError(position, "must be an open stream resource");
        }
        return stream;
    }

    Device device() {
        return device;
    }

    long position() {
        return position;
    }

    /** As in C, the end is known only once a read has run into it. */
    boolean isAtEnd() {
        return taken == filled && reachedEnd;
    }

    /** Whether only lines are read through the buffer, even from a file. */
    void bypassBuffer(boolean bypass) {
        bypassesBuffer = bypass;
    }

    /** The bytes after the position, or 0 if that is not known. */
    long sizeLeft() {
        try {
            boolean hasSize = device instanceof Device.Seekable && !device.isInteractive();
            return hasSize ? Math.max(((Device.Seekable) device).size() - position, 0) : 0;
        } catch (IOException sizeUnknown) {
            return 0;
        }
    }

    /** Returns the number of bytes read, or {@link Device#REFUSED}. */
    int read(byte[] target, int length) throws IOException {
        int total = 0;
        while (total < length && !(total > 0 && taken == filled && device.isInteractive())) {
            int count = readSome(target, total, length - total);
            if (count <= 0) {
                return total == 0 ? count : total;
            }
            total += count;
            position += count;
        }
        return total;
    }

    private int readSome(byte[] target, int offset, int length) throws IOException {
        if (taken == filled && (bypassesBuffer || !device.isBuffered())) {
            byte[] part = offset == 0 ? target : new byte[Math.min(length, CHUNK_BYTES)];
            int count = readDevice(part, Math.min(length, part.length));
            System.arraycopy(part, 0, target, offset, Math.max(count, 0));
            return count;
        }
        int count = Math.min(length, fill());
        if (count > 0) {
            System.arraycopy(buffer, taken, target, offset, count);
            taken += count;
        }
        return count;
    }

    /**
     * The next line with its end, or its first bytes, in Latin-1; empty if there is none. Where the engine is given no room for
     * the line, it lets a block grow by each piece and a NUL.
     */
    String readLine(long maxLength, @Nullable Scratch growing) throws IOException {
        StringBuilder line = new StringBuilder();
        long grownBytes = 0;
        boolean isComplete = false;
        while (!isComplete && line.length() < maxLength && !isAtEnd() && fill() > 0) {
            int start = taken;
            while (!isComplete && taken < filled && line.length() + taken - start < maxLength) {
                isComplete = buffer[taken++] == '\n';
            }
            if (growing != null) {
                grownBytes += taken - start + 1;
                growing.resize(grownBytes);
            }
            line.append(new String(buffer, start, taken - start, StandardCharsets.ISO_8859_1));
            position += taken - start;
        }
        return line.toString();
    }

    /** Returns how many bytes wait in the buffer, after refilling it if none did. */
    private int fill() throws IOException {
        if (taken < filled) {
            return filled - taken;
        }
        if (buffer == null) {
            allocate(CHUNK_BYTES);
            buffer = new byte[CHUNK_BYTES];
        }
        int count = readDevice(buffer, CHUNK_BYTES);
        taken = 0;
        filled = Math.max(count, 0);
        return count;
    }

    private int readDevice(byte[] target, int length) throws IOException {
        try {
            int count = device.read(target, length);
            reachedEnd = count <= 0 || device.hasReachedEnd();
            return count;
        } catch (IOException e) {
            reachedEnd = Errno.of(e) != Errno.BAD_DESCRIPTOR;
            throw e;
        }
    }

    boolean write(byte[] bytes, int length) throws IOException {
        if (taken < filled && device instanceof Device.Seekable && !device.isInteractive()) {
            // Reading ahead has left the device past the place that the script knows of.
            seek(position);
        }
        boolean written = device.write(bytes, length);
        position += written ? length : 0;
        return written;
    }

    /** Only for a stream whose device is seekable. */
    void seek(long target) throws IOException {
        ((Device.Seekable) device).seek(target);
        position = target;
        taken = filled;
        reachedEnd = false;
    }

    @Override
    protected void listState(Edges edges) {
        super.listState(edges);
        device.listEdges(edges);
        edges.addState(position);
        edges.addState(filled - taken);
        edges.addState(reachedEnd);
    }

    @Override
    protected void freeState(Heap heap) {
        super.freeState(heap);
        device.closeFile();
        device.free(heap);
    }
}
