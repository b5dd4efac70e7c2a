package zvalbook.library.streams;

import java.io.IOException;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;

/** Where a stream's bytes are. What a device cannot do, it refuses. */
interface Device {
    int REFUSED = -1;

    /** The size of the C struct that the engine keeps for this kind of stream. */
    int stateBytes();

    /** Returns the number of bytes read, which is 0 at the end, or {@link #REFUSED}. */
    default int read(byte[] buffer, int length) throws IOException {
        return REFUSED;
    }

    default boolean write(byte[] bytes, int length) throws IOException {
        return false;
    }

    /** Whether it is of a kind that cannot be written, whatever the mode. */
    default boolean isSealed() {
        return false;
    }

    /** Whether even {@code fread} goes through the stream's buffer. */
    default boolean isBuffered() {
        return false;
    }

    /** Whether a read may wait for a person, so that a short one must not be followed by another. */
    default boolean isInteractive() {
        return false;
    }

    /** Whether the end is known to have been reached although the last read gave bytes. */
    default boolean hasReachedEnd() {
        return false;
    }

    default void listEdges(Edges edges) {}

    /** Releases what {@link #listEdges} lists. */
    default void free(Heap heap) {}

    /** Gives back what it has of the operating system's. */
    default void closeFile() {}

    /** A device whose bytes stay where they are. */
    interface Seekable extends Device {
        long size() throws IOException;

        void seek(long position) throws IOException;

        boolean truncate(long size) throws IOException;
    }
}
