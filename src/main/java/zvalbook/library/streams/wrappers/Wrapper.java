package zvalbook.library.streams.wrappers;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;

/** A php_stream_wrapper: what can be done with the names of one scheme. It reports its own failures, but for opening. */
public interface Wrapper {
    /** As messages and a stream's metadata name it. */
    String label();

    /** Whether it counts as remote, so that nothing may be included from it. */
    default boolean isUrl() {
        return false;
    }

    /** An owned stream. The exception's message is the reason that the warning gives. */
    Stream open(Opening request) throws IOException;

    default Stream openDirectory(Opening request) throws IOException {
        throw new IOException("not implemented");
    }

    /** The flags are the {@code STREAM_URL_STAT_*} constants. */
    default @Nullable Stat stat(Streams streams, String name, int flags, @Nullable StreamContext context) {
        return null;
    }

    default boolean unlink(Streams streams, String name, StreamContext context) {
        streams.warn(label() + " does not allow unlinking");
        return false;
    }

    default boolean canRename() {
        return false;
    }

    default boolean rename(Streams streams, String source, String target, StreamContext context) {
        streams.warn(label() + " wrapper does not support renaming");
        return false;
    }

    default boolean mkdir(Streams streams, String name, int permissions, boolean recursive, StreamContext context) {
        return false;
    }

    default boolean rmdir(Streams streams, String name, StreamContext context) {
        return false;
    }

    /** The times are those of the last change and the last access, or none for now. */
    default boolean touch(Streams streams, String name, long... times) {
        if (times.length > 0) {
            streams.warn("Cannot call touch() for a non-standard stream");
            return false;
        }
        Stream stream = Opener.open(new Opening(streams, name, OpenMode.KEEP, 0, null));
        streams.heap().release(stream);
        return stream != null;
    }

    default boolean chmod(Streams streams, String name, long permissions) {
        streams.warn("Cannot call chmod() for a non-standard stream");
        return false;
    }
}
