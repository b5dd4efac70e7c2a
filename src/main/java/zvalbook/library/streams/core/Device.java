package zvalbook.library.streams.core;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.Stat;

/** Where a stream's bytes are: a php_stream_ops. What a device cannot do, it refuses. It reports its own failures. */
public interface Device {
    int REFUSED = -1;

    /** The settings of a stream, with the numbers by which a user's wrapper hears of them. */
    enum Option {
        BLOCKING(1),
        READ_BUFFER(2),
        WRITE_BUFFER(3),
        READ_TIMEOUT(4);

        public final int number;

        Option(int number) {
            this.number = number;
        }
    }

    /** How a device took a setting. */
    enum Reply {
        ACCEPTED,
        REJECTED,
        UNKNOWN
    }

    /**
     * What is fixed for all devices of one kind.
     *
     * @param label the {@code stream_type} of the stream's metadata
     * @param stateBytes the size of the C struct that the engine keeps for it
     * @param isBuffered whether even {@code fread} goes through the stream's buffer
     */
    record Kind(String label, int stateBytes, boolean isBuffered) {}

    Kind kind();

    /** Returns the number of bytes read, or {@link #REFUSED}, and tells the stream if it finds the end. */
    default int read(Stream stream, byte[] buffer, int offset, int length) {
        return REFUSED;
    }

    /** Returns the number of bytes written, or {@link #REFUSED}. */
    default int write(Stream stream, byte[] bytes, int offset, int length) {
        return REFUSED;
    }

    default boolean flush(Stream stream) {
        return true;
    }

    /** Whether it is of a kind that cannot be written, whatever the mode. */
    default boolean isSealed() {
        return false;
    }

    /** Whether a short read is followed by another. One that may wait, or run a user's code, is not. */
    default boolean fillsRequests() {
        return false;
    }

    /** Asked when no read has found the end yet. */
    default boolean isAtEnd(Stream stream) {
        return false;
    }

    default boolean isSeekable() {
        return false;
    }

    /** Returns whether it moved, and tells the stream where it is now. */
    default boolean seek(Stream stream, long offset, Whence whence) {
        return false;
    }

    default @Nullable Stat stat() {
        return null;
    }

    /** 0 if it is not known. */
    default long size() {
        Stat stat = stat();
        return stat == null ? 0 : stat.size();
    }

    default boolean canTruncate() {
        return false;
    }

    default boolean truncate(long size) {
        return false;
    }

    default boolean canLock() {
        return false;
    }

    default Reply lock(Lock lock, boolean waits) {
        return Reply.UNKNOWN;
    }

    default Reply setOption(Option option, long value, @Nullable Long detail) {
        return Reply.UNKNOWN;
    }

    /** Puts the entries with which the stream's metadata begins. */
    default void describe(Stream stream, Metadata metadata) {
        metadata.putState(true, stream.isAtEnd());
    }

    /** Whether it is a file that the engine would map into memory to copy it. */
    default boolean isMappable() {
        return false;
    }

    /** php_stream_can_cast, for what it lets a user's wrapper see. */
    default void askForDescriptor() {}

    default boolean runsUserCode() {
        return false;
    }

    default void listEdges(Edges edges) {}

    /** Closes it, and releases what {@link #listEdges} lists. It may run PHP code. */
    default void free(Heap heap) {}

    /** Gives back what it has of the operating system's. It runs no PHP code. */
    default void closeFile() {}

    /** The device of a directory stream. */
    interface Listing extends Device {
        /** The next name, or null at the end. */
        @Nullable
        String next(Stream stream);

        void rewind();

        @Override
        default boolean isSealed() {
            return true;
        }

        @Override
        default boolean isSeekable() {
            return true;
        }

        @Override
        default boolean seek(Stream stream, long offset, Whence whence) {
            rewind();
            return true;
        }
    }
}
