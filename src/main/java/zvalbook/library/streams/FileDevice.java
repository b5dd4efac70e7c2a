package zvalbook.library.streams;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.EnumSet;
import java.util.Set;
import zvalbook.heap.Heap;

/** A file of the operating system. */
final class FileDevice implements Device.Seekable {
    /** The engine keeps a whole {@code struct stat} with each file. */
    static final int STATE_BYTES = 192;

    private final FileChannel channel;
    private final OpenMode mode;

    FileDevice(Path path, OpenMode mode, StandardOpenOption... extras) throws IOException {
        Set<StandardOpenOption> options =
                EnumSet.of(mode.writes() ? StandardOpenOption.WRITE : StandardOpenOption.READ, extras);
        if (mode.reads()) {
            options.add(StandardOpenOption.READ);
        } else if (mode.appends()) {
            options.add(StandardOpenOption.APPEND);
        }
        if (mode.kind() != 'r') {
            options.add(mode.kind() == 'x' ? StandardOpenOption.CREATE_NEW : StandardOpenOption.CREATE);
        }
        if (mode.kind() == 'w') {
            options.add(StandardOpenOption.TRUNCATE_EXISTING);
        }
        this.channel = FileChannel.open(path, options);
        this.mode = mode;
    }

    /** Waits for an exclusive lock, which lasts until the file is closed. */
    void lock() throws IOException {
        channel.lock();
    }

    @Override
    public int stateBytes() {
        return STATE_BYTES;
    }

    @Override
    public boolean isBuffered() {
        return true;
    }

    @Override
    public int read(byte[] buffer, int length) throws IOException {
        if (!mode.reads()) {
            throw new IOException(Errno.BAD_DESCRIPTOR.message);
        }
        return Math.max(0, channel.read(ByteBuffer.wrap(buffer, 0, length)));
    }

    @Override
    public boolean write(byte[] bytes, int length) throws IOException {
        if (!mode.writes()) {
            throw new IOException(Errno.BAD_DESCRIPTOR.message);
        }
        // Java cannot open a file both to read and to append.
        if (mode.appends() && mode.reads()) {
            channel.position(channel.size());
        }
        ByteBuffer rest = ByteBuffer.wrap(bytes, 0, length);
        while (rest.hasRemaining()) {
            channel.write(rest);
        }
        return true;
    }

    @Override
    public long size() throws IOException {
        return channel.size();
    }

    @Override
    public void seek(long position) throws IOException {
        channel.position(position);
    }

    @Override
    public boolean truncate(long size) throws IOException {
        if (!mode.writes()) {
            return false;
        }
        long position = channel.position();
        long growth = size - channel.size();
        if (growth <= 0) {
            channel.truncate(size);
        } else if (mode.appends()) {
            write(new byte[Math.toIntExact(growth)], (int) growth);
        } else {
            channel.position(size - 1).write(ByteBuffer.allocate(1));
        }
        channel.position(position);
        return true;
    }

    @Override
    public void close(Heap heap) throws IOException {
        channel.close();
    }
}
