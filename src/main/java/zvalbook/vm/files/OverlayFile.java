package zvalbook.vm.files;

import java.io.IOException;
import java.nio.ByteBuffer;

/** An open file of an {@link Overlay}. It sees what others write to the file, and outlives the file's name. */
final class OverlayFile implements OpenFile {
    private final Inode file;
    private final boolean appends;
    private long position;
    private boolean closed;

    OverlayFile(Inode file, boolean appends) {
        this.file = file;
        this.appends = appends;
        file.contents.retain();
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        if (file.isDirectory()) {
            throw Errno.IS_DIRECTORY.exception();
        }
        int total = 0;
        int count;
        do {
            count = file.contents.read(target, position);
            position += count;
            total += count;
        } while (count > 0 && target.hasRemaining());
        return total;
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        long start = appends ? size() : position;
        int length = source.remaining();
        file.contents.write(source, start);
        position = start + length;
        file.touch();
    }

    @Override
    public Object identity() {
        return file;
    }

    @Override
    public Stat stat() throws IOException {
        return file.describe();
    }

    @Override
    public long size() {
        return file.contents.size();
    }

    @Override
    public void seek(long newPosition) {
        position = newPosition;
    }

    @Override
    public void truncate(long size, Runnable pollInterrupt) throws IOException {
        file.contents.truncate(size);
        file.touch();
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            file.contents.release();
        }
    }
}
