package zvalbook.vm.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** A file descriptor. Its user has checked that the mode allows each read and write. */
public interface OpenFile extends Closeable {
    /** Returns the number of bytes read, which is 0 at the end. */
    int read(ByteBuffer target) throws IOException;

    /** Writes all that remains in the buffer. */
    void write(ByteBuffer source) throws IOException;

    /** Equal for all opens of one file. */
    default Object identity() {
        return this;
    }

    Stat stat() throws IOException;

    /** Locks it against other processes until it is closed or unlocked, unless one of them has a lock in the way. */
    default boolean tryLock(Lock lock) throws IOException {
        return true;
    }

    /** Waits until what has been written is on the disk. */
    default void sync(boolean withMetadata) throws IOException {}

    default long size() throws IOException {
        return 0;
    }

    default void seek(long position) throws IOException {
        throw Errno.NOT_SEEKABLE.exception();
    }

    default void truncate(long size, Runnable pollInterrupt) throws IOException {
        throw Errno.INVALID.exception();
    }

    /** Whether a read may wait for another process. */
    default boolean mayWait() {
        return false;
    }
}
