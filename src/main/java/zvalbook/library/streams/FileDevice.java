package zvalbook.library.streams;

import java.io.IOException;
import java.nio.ByteBuffer;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenFile;
import zvalbook.vm.files.OpenMode;

/** A file, a pipe or a device. Every transfer looks for an interrupt, since some files have no end. */
final class FileDevice implements Device.Seekable {
    /** The engine keeps a whole {@code struct stat} with each file. */
    static final int STATE_BYTES = 192;

    private static final int BYTES_PER_WRITE = 4 << 20;
    private static final long LOCK_RETRY_NANOS = 10_000_000;

    private final Vm vm;
    private final OpenFile file;
    private final OpenMode mode;

    FileDevice(Vm vm, OpenFile file, OpenMode mode) {
        this.vm = vm;
        this.file = file;
        this.mode = mode;
    }

    /** Waits for an exclusive lock, which lasts until the file is closed. */
    void lock() throws IOException {
        while (!file.tryLock()) {
            vm.pending().pause(LOCK_RETRY_NANOS);
        }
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
    public boolean isInteractive() {
        return file.mayWait();
    }

    @Override
    public int read(byte[] buffer, int length) throws IOException {
        if (!mode.reads()) {
            throw Errno.BAD_DESCRIPTOR.exception();
        }
        vm.pollInterrupt();
        return file.read(ByteBuffer.wrap(buffer, 0, length));
    }

    @Override
    public boolean write(byte[] bytes, int length) throws IOException {
        if (!mode.writes()) {
            throw Errno.BAD_DESCRIPTOR.exception();
        }
        for (int left = length; left > 0; left -= BYTES_PER_WRITE) {
            // Never before the first part, or an interrupt would leave empty a file that was about to be written.
            if (left < length) {
                vm.pollInterrupt();
            }
            file.write(ByteBuffer.wrap(bytes, length - left, Math.min(left, BYTES_PER_WRITE)));
        }
        return true;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public void seek(long position) throws IOException {
        file.seek(position);
    }

    @Override
    public boolean truncate(long size) throws IOException {
        if (mode.writes()) {
            file.truncate(size, vm::pollInterrupt);
        }
        return mode.writes();
    }

    @Override
    public void closeFile() {
        try {
            file.close();
        } catch (IOException ignored) {
            // PHP does not report this either; every write has been made, or reported, by now.
        }
    }
}
