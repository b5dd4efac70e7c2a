package zvalbook.library.streams.core;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** What a stream has read ahead. Its block is taken when first needed, and never shrinks. */
final class ReadBuffer {
    private final OwnedMemory memory;
    private byte[] bytes = {};
    private int capacity;
    private int taken;
    private int filled;

    ReadBuffer(Heap heap) {
        memory = new OwnedMemory(heap.allocator());
    }

    int available() {
        return filled - taken;
    }

    void skip(int count) {
        taken += count;
    }

    void clear() {
        taken = 0;
        filled = 0;
    }

    /** Moves as many bytes as it has, up to a length, and returns their number. */
    int take(byte[] target, int offset, int length) {
        int count = Math.min(length, available());
        System.arraycopy(bytes, taken, target, offset, count);
        taken += count;
        return count;
    }

    /** In Latin-1. */
    String take(int count) {
        taken += count;
        return new String(bytes, taken - count, count, StandardCharsets.ISO_8859_1);
    }

    /** Where a delimiter starts that lies wholly between two offsets from the first unread byte, or -1. */
    int indexOf(byte[] delimiter, int from, long to) {
        long last = Math.min(to, available()) - delimiter.length;
        for (int at = from; at <= last; at++) {
            int start = taken + at;
            if (bytes[start] == delimiter[0]
                    && Arrays.equals(bytes, start, start + delimiter.length, delimiter, 0, delimiter.length)) {
                return at;
            }
        }
        return -1;
    }

    void append(byte[] more) {
        makeRoom(more.length);
        System.arraycopy(more, 0, bytes, filled, more.length);
        filled += more.length;
    }

    /** Reads a chunk, and returns false if the device refuses. */
    boolean fillFrom(Stream stream, int chunkBytes) {
        makeRoom(chunkBytes);
        byte[] target = bytes;
        int start = filled;
        int count = stream.device().read(stream, target, start, capacity - start);
        // A user's wrapper may have moved the stream meanwhile, which empties the buffer.
        if (count > 0 && !stream.isClosed()) {
            makeRoom(count);
            System.arraycopy(target, start, bytes, filled, count);
            filled += count;
        }
        return count >= 0;
    }

    /** As the engine does: it first drops what has been taken, and then grows by just what is asked for. */
    private void makeRoom(int count) {
        if (capacity - filled < count && taken > 0) {
            System.arraycopy(bytes, taken, bytes, 0, available());
            filled -= taken;
            taken = 0;
        }
        if (capacity - filled < count) {
            memory.resize((long) capacity + count);
            capacity = Math.addExact(capacity, count);
            if (bytes.length < capacity) {
                bytes = Arrays.copyOf(bytes, Math.max(capacity, bytes.length + bytes.length / 2));
            }
        }
    }

    void listEdges(Edges edges) {
        memory.listEdges(edges);
        edges.addState(available());
    }

    void free() {
        memory.free();
        clear();
    }
}
