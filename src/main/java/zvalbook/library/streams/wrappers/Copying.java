package zvalbook.library.streams.wrappers;

import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Copies from one name to another, whatever their wrappers. */
public final class Copying {
    private Copying() {}

    /** php_copy_file_ctx. Opening the target empties it, so a file is never copied onto itself. */
    public static boolean copy(Streams streams, String sourceName, String targetName, @Nullable StreamContext context) {
        Stat from = stat(streams, sourceName, 0, context);
        Stat to = from == null ? null : stat(streams, targetName, WrapperFunctions.STREAM_URL_STAT_QUIET, context);
        if (from != null && (from.type() == Stat.DIRECTORY || (to != null && to.type() == Stat.DIRECTORY))) {
            streams.warn("The " + (from.type() == Stat.DIRECTORY ? "first" : "second")
                    + " argument to copy() function cannot be a directory");
            return false;
        }
        if (to != null
                && ((from.inode() == 0 || to.inode() == 0)
                        ? sourceName.equals(targetName)
                        : from.inode() == to.inode() && from.device() == to.device())) {
            return false;
        }
        try (ValueScope scope = new ValueScope(streams.vm())) {
            Stream source = scope.hold(Opener.open(new Opening(streams, sourceName, OpenMode.READ, 0, context)));
            Stream target = source == null
                    ? null
                    : scope.hold(Opener.open(new Opening(streams, targetName, OpenMode.WRITE, 0, context)));
            if (target == null) {
                return false;
            }
            boolean copied = Transfers.copy(source, target, Transfers.UNLIMITED) != Device.REFUSED;
            source.shut();
            target.shut();
            return copied;
        }
    }

    private static @Nullable Stat stat(Streams streams, String name, int flags, @Nullable StreamContext context) {
        Wrappers.Located located = Wrappers.of(streams.vm()).locate(name, false);
        return located == null ? null : located.wrapper().stat(streams, located.name(), flags, context);
    }
}
