package zvalbook.vm.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The pages that an {@link Overlay} has written. They are in one temporary file, so that they take no memory. */
final class PagePool implements Closeable {
    static final int PAGE_BYTES = 1 << 14;

    private final BitSet used = new BitSet();
    private int lowestFree;
    private @Nullable FileChannel file;

    /** Stores a whole page, and returns its slot. */
    int add(ByteBuffer page) throws IOException {
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile("zvalbook-overlay", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        int slot = used.nextClearBit(lowestFree);
        write(slot, 0, page);
        used.set(slot);
        lowestFree = slot + 1;
        return slot;
    }

    void free(int slot) {
        used.clear(slot);
        lowestFree = Math.min(lowestFree, slot);
    }

    void read(int slot, int offset, ByteBuffer target) throws IOException {
        fill(target, file, (long) slot * PAGE_BYTES + offset);
    }

    void write(int slot, int offset, ByteBuffer source) throws IOException {
        long position = (long) slot * PAGE_BYTES + offset;
        while (source.hasRemaining()) {
            position += file.write(source, position);
        }
    }

    /** Reads until the buffer is full or the file ends. */
    static void fill(ByteBuffer target, FileChannel source, long position) throws IOException {
        long at = position;
        while (target.hasRemaining()) {
            int count = source.read(target, at);
            if (count < 0) {
                return;
            }
            at += count;
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
