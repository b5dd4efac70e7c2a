package zvalbook.library.streams.devices;

import java.util.Arrays;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Whence;
import zvalbook.vm.files.Stat;

/** php://memory: one string on PHP's heap, which is resized to fit with every write past its end. */
public final class MemoryDevice implements Device {
    private static final int STATE_BYTES = 24;
    private static final PhpString LABEL = PhpString.permanent("stream contents");

    /** The number of /dev/null, which PHP gives so that no cache takes the stream for a file. */
    private static final int DEVICE_NUMBER = 0xC;

    private final Heap heap;
    private final boolean appends;
    private final boolean isWritable;
    private PhpString contents = PhpString.EMPTY;
    private long position;

    /** php_stream_mode_from_str. */
    public MemoryDevice(Heap heap, String mode) {
        this.heap = heap;
        appends = mode.contains("a");
        isWritable = appends || mode.contains("w") || mode.contains("+");
    }

    /** The mode as the stream's metadata gives it. */
    public String mode() {
        return appends ? "a+b" : isWritable ? "w+b" : "rb";
    }

    PhpString contents() {
        return contents;
    }

    long position() {
        return position;
    }

    @Override
    public Kind kind() {
        return new Kind("MEMORY", STATE_BYTES, false);
    }

    @Override
    public boolean fillsRequests() {
        return true;
    }

    @Override
    public int read(Stream stream, byte[] buffer, int offset, int length) {
        if (position >= contents.length()) {
            stream.markEnd();
            return 0;
        }
        int count = (int) Math.min(length, contents.length() - position);
        System.arraycopy(contents.bytes(), (int) position, buffer, offset, count);
        position += count;
        return count;
    }

    @Override
    public int write(Stream stream, byte[] bytes, int offset, int length) {
        if (!isWritable) {
            return REFUSED;
        }
        if (appends) {
            position = contents.length();
        }
        if (position > contents.length() - length) {
            resize(Math.min(position, Long.MAX_VALUE / 2) + length);
        }
        System.arraycopy(bytes, offset, contents.bytes(), (int) position, length);
        position += length;
        return length;
    }

    @Override
    public Stat stat() {
        int mode = Stat.REGULAR | (isWritable ? 0666 : 0444);
        return new Stat(DEVICE_NUMBER, 0, mode, 1, 0, 0, -1, contents.length(), 0, 0, 0, -1, -1);
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    public boolean seek(Stream stream, long offset, Whence whence) {
        long target = offset + (whence == Whence.END ? contents.length() : 0);
        position = Math.max(target, 0);
        stream.setPosition(Math.max(target, -1));
        if (target >= 0) {
            stream.forgetEnd();
        }
        return target >= 0;
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        if (isWritable) {
            position = size <= contents.length() ? Math.min(position, size) : position;
            resize(Math.min(size, Long.MAX_VALUE / 2));
        }
        return isWritable;
    }

    private void resize(long size) {
        int before = contents.length();
        contents = heap.resize(contents, size);
        Arrays.fill(contents.bytes(), Math.min(before, contents.length()), contents.length(), (byte) 0);
    }

    @Override
    public void listEdges(Edges edges) {
        edges.add(Edges.Kind.INTERNAL, LABEL, 0, contents);
    }

    @Override
    public void free(Heap owner) {
        owner.release(contents);
    }
}
