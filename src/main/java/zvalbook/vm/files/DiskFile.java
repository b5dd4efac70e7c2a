package zvalbook.vm.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An open file on the disk. Java cannot open one both to read and to append, so that mode takes two channels. */
final class DiskFile implements OpenFile {
    private static final int ZEROS_AT_ONCE = 1 << 20;

    private final FileChannel reader;
    private final FileChannel writer;

    private final Path path;
    private final Object identity;
    private final OpenMode mode;
    private @Nullable FileLock lock;

    private DiskFile(Path path, OpenMode mode, FileChannel reader, FileChannel writer) throws IOException {
        this.path = path;
        this.mode = mode;
        this.reader = reader;
        this.writer = writer;
        this.identity = Disk.identityOf(path);
    }

    /** The attributes are those of a file that it makes. */
    static DiskFile open(Path path, OpenMode mode, FileAttribute<?>... attributes) throws IOException {
        Set<StandardOpenOption> options =
                EnumSet.of(mode.writes() ? StandardOpenOption.WRITE : StandardOpenOption.READ);
        if (mode.appends()) {
            options.add(StandardOpenOption.APPEND);
        } else if (mode.reads()) {
            options.add(StandardOpenOption.READ);
        }
        if (mode.creates()) {
            options.add(mode.isExclusive() ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        }
        if (mode.truncates()) {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        FileChannel channel = FileChannel.open(path, options, attributes);
        try {
            return new DiskFile(path, mode, mode.appends() && mode.reads() ? FileChannel.open(path) : channel, channel);
        } catch (IOException unreadable) {
            channel.close();
            throw unreadable;
        }
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        return Math.max(0, reader.read(target));
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        while (source.hasRemaining()) {
            writer.write(source);
        }
        if (!reader.equals(writer)) {
            reader.position(writer.position());
        }
    }

    @Override
    public Object identity() {
        return identity;
    }

    @Override
    public Stat stat() throws IOException {
        return DiskStats.ofOpenFile(path, identity);
    }

    /** Java locks as {@code fcntl} does, which has only shared locks for readers and only exclusive ones for writers. */
    @Override
    public boolean tryLock(Lock wanted) throws IOException {
        if (lock != null) {
            lock.release();
            lock = null;
        }
        if (wanted == Lock.NONE) {
            return true;
        }
        boolean shared = !mode.writes() || (wanted == Lock.SHARED && mode.reads());
        try {
            lock = (shared ? reader : writer).tryLock(0, Long.MAX_VALUE, shared);
            return lock != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return wanted == Lock.SHARED;
        }
    }

    @Override
    public void sync(boolean withMetadata) throws IOException {
        writer.force(withMetadata);
    }

    @Override
    public long size() throws IOException {
        return reader.size();
    }

    @Override
    public void seek(long position) throws IOException {
        reader.position(position);
    }

    /** Java's own truncate only shortens, and moves the position. */
    @Override
    public void truncate(long size, Runnable pollInterrupt) throws IOException {
        long position = reader.position();
        if (size <= size()) {
            writer.truncate(size);
        } else if (mode.appends()) {
            // Such a channel cannot leave a hole.
            for (long left = size - size(); left > 0; left -= ZEROS_AT_ONCE) {
                pollInterrupt.run();
                write(ByteBuffer.allocate((int) Math.min(left, ZEROS_AT_ONCE)));
            }
        } else {
            writer.write(ByteBuffer.allocate(1), size - 1);
        }
        reader.position(position);
    }

    @Override
    public void close() throws IOException {
        try (reader) {
            writer.close();
        }
    }
}
