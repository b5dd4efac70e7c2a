package zvalbook.library.streams.devices;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.OpenFile;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;

/** A file, a pipe or a device. Every transfer looks for an interrupt, since some files have no end. */
public final class FileDevice implements Device {
    /** The label of the wrapper for plain files. */
    public static final String WRAPPER = "plainfile";

    static final String LABEL = "STDIO";

    /** The engine keeps a whole {@code struct stat} with each file. */
    static final int STATE_BYTES = 192;

    private static final int BYTES_PER_WRITE = 4 << 20;
    private static final long LOCK_RETRY_NANOS = 10_000_000;

    private final Vm vm;
    private final StatCache statCache;
    private final OpenFile file;
    private final OpenMode mode;

    /** The name of a file that goes when it is closed. */
    private @Nullable String temporaryName;

    private boolean blocks = true;

    public FileDevice(Vm vm, OpenFile file, OpenMode mode) {
        this.vm = vm;
        this.statCache = StatCache.of(vm);
        this.file = file;
        this.mode = mode;
    }

    /** An owned stream on a new file that lasts until it is closed. Only one that a script may ask for keeps its name. */
    public static Stream openTemporary(Streams streams, boolean keepsName) throws IOException {
        ProcessFiles files = streams.vm().files();
        String name = files.uniqueName(files.temporaryDirectory(), "php");
        if (keepsName) {
            files.createPrivate(name);
        }
        OpenFile file = keepsName ? files.open(name, OpenMode.UPDATE) : files.openTemporary(name);
        FileDevice device = new FileDevice(streams.vm(), file, OpenMode.UPDATE);
        device.temporaryName = keepsName ? name : null;
        Stream stream = streams.register(device, "r+b", WRAPPER, name);
        stream.allocate(PhpString.bytesFor(name.length()));
        return stream;
    }

    @Override
    public Kind kind() {
        return new Kind(LABEL, STATE_BYTES, true);
    }

    @Override
    public boolean fillsRequests() {
        return !file.mayWait();
    }

    @Override
    public boolean isMappable() {
        return !file.mayWait();
    }

    @Override
    public int read(Stream stream, byte[] buffer, int offset, int length) {
        vm.pollInterrupt();
        statCache.fileUsed();
        try {
            if (!mode.reads()) {
                throw Errno.BAD_DESCRIPTOR.exception();
            }
            int count = file.read(ByteBuffer.wrap(buffer, offset, length));
            if (count == 0) {
                stream.markEnd();
            }
            return count;
        } catch (IOException e) {
            if (Errno.of(e) != Errno.BAD_DESCRIPTOR) {
                stream.markEnd();
            }
            return complain(stream, "Read", length, e);
        }
    }

    @Override
    public int write(Stream stream, byte[] bytes, int offset, int length) {
        statCache.fileUsed();
        try {
            if (!mode.writes()) {
                throw Errno.BAD_DESCRIPTOR.exception();
            }
            for (int left = length; left > 0; left -= BYTES_PER_WRITE) {
                // Never before the first part, or an interrupt would leave empty a file that was about to be written.
                if (left < length) {
                    vm.pollInterrupt();
                }
                file.write(ByteBuffer.wrap(bytes, offset + length - left, Math.min(left, BYTES_PER_WRITE)));
            }
            return length;
        } catch (IOException e) {
            return complain(stream, "Write", length, e);
        }
    }

    static int complain(Stream stream, String action, int bytes, IOException failure) {
        stream.streams()
                .notice(action + " of " + bytes + " bytes failed with errno="
                        + Errno.of(failure).number() + " " + Errno.describe(failure));
        return REFUSED;
    }

    @Override
    public boolean isSeekable() {
        return !file.mayWait();
    }

    @Override
    public boolean seek(Stream stream, long offset, Whence whence) {
        try {
            long target = offset + (whence == Whence.END ? file.size() : 0);
            if (target < 0) {
                throw Errno.INVALID.exception();
            }
            file.seek(target);
            stream.setPosition(target);
            return true;
        } catch (IOException e) {

            return false;
        }
    }

    @Override
    public @Nullable Stat stat() {
        try {
            return file.stat();
        } catch (IOException e) {
            return null;
        }
    }

    @Override
    public long size() {
        try {
            return file.size();
        } catch (IOException sizeUnknown) {
            return 0;
        }
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        try {
            if (mode.writes()) {
                file.truncate(size, vm::pollInterrupt);
            }
            return mode.writes();
        } catch (IOException e) {
            return false;
        }
    }

    public boolean sync(boolean withMetadata) {
        try {
            file.sync(withMetadata);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public boolean canLock() {
        return true;
    }

    @Override
    public Reply lock(Lock lock, boolean waits) {
        try {
            while (!vm.files().locks().tryLock(file, lock)) {
                if (!waits) {
                    return Reply.REJECTED;
                }
                vm.pending().pause(LOCK_RETRY_NANOS);
            }
            return Reply.ACCEPTED;
        } catch (IOException e) {
            return Reply.UNKNOWN;
        }
    }

    @Override
    public Reply setOption(Option option, long value, @Nullable Long detail) {
        if (option != Option.BLOCKING) {
            return option == Option.WRITE_BUFFER ? Reply.REJECTED : Reply.UNKNOWN;
        }
        // A regular file never waits, so that this changes only the metadata. A pipe always waits here.
        if (value == 0 && file.mayWait()) {
            return Reply.REJECTED;
        }
        blocks = value != 0;
        return Reply.ACCEPTED;
    }

    @Override
    public void describe(Stream stream, Metadata metadata) {
        metadata.putState(blocks, stream.hasReachedEnd());
    }

    @Override
    public void closeFile() {
        vm.files().locks().forget(file);
        String name = temporaryName;
        temporaryName = null;
        try {
            file.close();
            if (name != null) {
                vm.files().unlink(name);
            }
        } catch (IOException ignored) {
            // PHP does not report this either; every write has been made, or reported, by now.
        }
    }
}
