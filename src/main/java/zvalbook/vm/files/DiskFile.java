package zvalbook.vm.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Set;

/** An open file on the disk. Java cannot open one both to read and to append, so that mode takes two channels. */
final class DiskFile implements OpenFile {
    private static final int ZEROS_AT_ONCE = 1 << 20;

    private final FileChannel reader;
    private final FileChannel writer;
    private final boolean appends;

    DiskFile(FileChannel channel) {
        this(channel, channel, false);
    }

    private DiskFile(FileChannel reader, FileChannel writer, boolean appends) {
        this.reader = reader;
        this.writer = writer;
        this.appends = appends;
    }

    static DiskFile open(Path path, OpenMode mode) throws IOException {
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
        FileChannel channel = FileChannel.open(path, options);
        if (!mode.appends() || !mode.reads()) {
            return new DiskFile(channel, channel, mode.appends());
        }
        try {
            return new DiskFile(FileChannel.open(path), channel, true);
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
    public boolean tryLock() throws IOException {
        try {
            return writer.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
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
        } else if (appends) {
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
