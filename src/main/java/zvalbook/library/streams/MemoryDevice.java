package zvalbook.library.streams;

import java.util.Arrays;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.vm.files.OpenMode;

/** php://memory: one string on PHP's heap, which is resized to fit with every write past its end. */
final class MemoryDevice implements Device.Seekable {
    private static final int STATE_BYTES = 24;
    private static final PhpString LABEL = PhpString.permanent("stream contents");

    private final Heap heap;
    private final OpenMode mode;
    private PhpString contents = PhpString.EMPTY;
    private long position;

    MemoryDevice(Heap heap, OpenMode mode) {
        this.heap = heap;
        this.mode = mode;
    }

    PhpString contents() {
        return contents;
    }

    long position() {
        return position;
    }

    boolean isWritable() {
        return mode.truncates() || mode.appends() || mode.isUpdate();
    }

    @Override
    public int stateBytes() {
        return STATE_BYTES;
    }

    @Override
    public int read(byte[] buffer, int length) {
        if (position >= contents.length()) {
            return 0;
        }
        int count = (int) Math.min(length, contents.length() - position);
        System.arraycopy(contents.bytes(), (int) position, buffer, 0, count);
        position += count;
        return count;
    }

    @Override
    public boolean write(byte[] bytes, int length) {
        if (!isWritable()) {
            return false;
        }
        if (mode.appends()) {
            position = contents.length();
        }
        if (position > contents.length() - length) {
            resize(Math.min(position, Long.MAX_VALUE / 2) + length);
        }
        System.arraycopy(bytes, 0, contents.bytes(), (int) position, length);
        position += length;
        return true;
    }

    @Override
    public long size() {
        return contents.length();
    }

    @Override
    public void seek(long newPosition) {
        position = newPosition;
    }

    @Override
    public boolean truncate(long size) {
        if (isWritable()) {
            resize(Math.min(size, Long.MAX_VALUE / 2));
            position = Math.min(position, size);
        }
        return isWritable();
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
