package zvalbook.library.streams.wrappers;

import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.files.OpenMode;

/**
 * A request to open a name, which is in Latin-1.
 *
 * @param options as a user's wrapper gets them
 * @param context borrowed
 */
public record Opening(
        Streams streams,
        String name,
        OpenMode mode,
        int options,
        @Nullable StreamContext context) {
    public static final int USE_PATH = 1;
    static final int FOR_INCLUDE = 128;
    static final int IS_REAL_PATH = 1 << 14;
    static final int FOR_COMPILER = 1 << 16;

    boolean isForInclude() {
        return (options & FOR_INCLUDE) != 0;
    }

    Opening withName(String other) {
        return new Opening(streams, other, mode, options, context);
    }
}
