package zvalbook.vm.files;

import static zvalbook.vm.files.PagePool.PAGE_BYTES;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a file in an {@link Overlay}. They are copied on write a page at a time, so a line added to a huge log
 * costs one page. A page that was never written is read from the disk, or is a hole of zeros.
 */
final class OverlayBytes {
    private final @Nullable Path origin;
    private final PagePool pool;
    private final NavigableMap<Long, Integer> slotsByPage = new TreeMap<>();
    private @Nullable FileChannel original;
    private long size;

    /** How much of the original no truncation has cut off. */
    private long inherited;

    private boolean changed;

    /** Its name, and each open file. */
    private int holders = 1;

    OverlayBytes(@Nullable Path origin, long size, PagePool pool) {
        this.origin = origin;
        this.size = size;
        this.inherited = origin == null ? 0 : size;
        this.pool = pool;
    }

    long size() {
        return size;
    }

    void retain() {
        holders++;
    }

    void release() throws IOException {
        holders--;
        if (holders == 0) {
            truncate(0);
        } else if (holders == 1 && original != null) {
            original.close();
            original = null;
        }
    }

    /** Returns the number of bytes read, which is 0 at the end. */
    int read(ByteBuffer target, long position) throws IOException {
        if (origin != null && !changed) {
            // Whatever its size is said to be, which for the files of /proc is 0.
            return Math.max(0, original().read(target, position));
        }
        int offset = (int) (position % PAGE_BYTES);
        int count = (int) Math.max(0, Math.min(Math.min(target.remaining(), PAGE_BYTES - offset), size - position));
        ByteBuffer part = ByteBuffer.allocate(count);
        Integer slot = slotsByPage.get(position / PAGE_BYTES);
        if (slot == null) {
            readInherited(part, position);
        } else {
            pool.read(slot, offset, part);
        }
        target.put(part.clear());
        return count;
    }

    void write(ByteBuffer source, long position) throws IOException {
        if (position > Long.MAX_VALUE - source.remaining()) {
            throw Errno.TOO_LARGE.exception();
        }
        changed = true;
        long at = position;
        while (source.hasRemaining()) {
            int offset = (int) (at % PAGE_BYTES);
            int count = Math.min(source.remaining(), PAGE_BYTES - offset);
            pool.write(ownPage(at / PAGE_BYTES), offset, source.slice(source.position(), count));
            source.position(source.position() + count);
            at += count;
            size = Math.max(size, at);
        }
    }

    void truncate(long newSize) throws IOException {
        changed = true;
        size = newSize;
        inherited = Math.min(inherited, newSize);
        int kept = (int) (newSize % PAGE_BYTES);
        NavigableMap<Long, Integer> beyond = slotsByPage.tailMap(newSize / PAGE_BYTES, kept == 0);
        beyond.values().forEach(pool::free);
        beyond.clear();
        Integer last = slotsByPage.get(newSize / PAGE_BYTES);
        if (last != null) {
            // The file may grow over this part again.
            pool.write(last, kept, ByteBuffer.allocate(PAGE_BYTES - kept));
        }
    }

    private int ownPage(long page) throws IOException {
        Integer slot = slotsByPage.get(page);
        if (slot == null) {
            ByteBuffer copy = ByteBuffer.allocate(PAGE_BYTES);
            readInherited(copy, page * PAGE_BYTES);
            slot = pool.add(copy.clear());
            slotsByPage.put(page, slot);
        }
        return slot;
    }

    private void readInherited(ByteBuffer zeros, long position) throws IOException {
        if (position < inherited) {
            PagePool.fill(zeros.limit((int) Math.min(zeros.capacity(), inherited - position)), original(), position);
        }
    }

    private FileChannel original() throws IOException {
        if (original == null) {
            original = FileChannel.open(origin);
        }
        return original;
    }
}
