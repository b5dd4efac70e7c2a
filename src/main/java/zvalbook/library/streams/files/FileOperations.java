package zvalbook.library.streams.files;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.wrappers.Copying;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.library.streams.wrappers.Wrapper;
import zvalbook.library.streams.wrappers.Wrappers;
import zvalbook.vm.Vm;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions that make, move, change and remove files and directories, through their wrappers. */
final class FileOperations {
    private FileOperations() {}

    private static @Nullable Wrapper wrapperOf(Call call, String name) {
        Wrappers.Located located = Wrappers.of(call.vm()).locate(name, false);
        return located == null ? null : located.wrapper();
    }

    private static @Nullable Wrapper wrapperOrWarning(Call call, String name) {
        Wrapper wrapper = wrapperOf(call, name);
        if (wrapper == null) {
            call.warn("Unable to locate stream wrapper");
        }
        return wrapper;
    }

    @Builtin("unlink(string $filename, $context = null): bool")
    static boolean unlink(Call call, PhpString filename, Value context) {
        String name = FileNames.checked(call, 1, filename);
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = streams.context(call, 2, context);
        Wrapper wrapper = wrapperOrWarning(call, name);
        return wrapper != null && wrapper.unlink(streams, name, chosen);
    }

    @Builtin("rmdir(string $directory, $context = null): bool")
    static boolean rmdir(Call call, PhpString directory, Value context) {
        String name = FileNames.checked(call, 1, directory);
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = streams.context(call, 2, context);
        Wrapper wrapper = wrapperOf(call, name);
        return wrapper != null && wrapper.rmdir(streams, name, chosen);
    }

    @Builtin("rename(string $from, string $to, $context = null): bool")
    static boolean rename(Call call, PhpString from, PhpString to, Value context) {
        String source = FileNames.checked(call, 1, from);
        String target = FileNames.checked(call, 2, to);
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = streams.context(call, 3, context);
        Wrapper wrapper = wrapperOrWarning(call, source);
        if (wrapper != null && wrapper.canRename() && !wrapper.equals(wrapperOf(call, target))) {
            call.warn("Cannot rename a file across wrapper types");
            return false;
        }
        return wrapper != null && wrapper.rename(streams, source, target, chosen);
    }

    @Builtin("copy(string $from, string $to, $context = null): bool")
    static boolean copy(Call call, PhpString from, PhpString to, Value context) {
        String source = FileNames.checked(call, 1, from);
        String target = FileNames.checked(call, 2, to);
        Streams streams = Streams.of(call.vm());
        return Copying.copy(streams, source, target, streams.context(call, 3, context));
    }

    @Builtin("mkdir(string $directory, int $permissions = 0777, bool $recursive = false, $context = null): bool")
    static boolean mkdir(Call call, PhpString directory, long permissions, boolean recursive, Value context) {
        String name = FileNames.checked(call, 1, directory);
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = streams.context(call, 4, context);
        Wrapper wrapper = wrapperOf(call, name);
        return wrapper != null && wrapper.mkdir(streams, name, (int) permissions, recursive, chosen);
    }

    @Builtin("touch(string $filename, ?int $mtime = null, ?int $atime = null): bool")
    static boolean touch(Call call, PhpString filename, @Nullable Long mtime, @Nullable Long atime) {
        String name = FileNames.checked(call, 1, filename);
        if (name.isEmpty()) {
            return false;
        }
        if (mtime == null && atime != null) {
            throw call.valueError(2, "cannot be null when argument #3 ($atime) is an integer");
        }
        long[] times = mtime == null ? new long[0] : new long[] {mtime, atime == null ? mtime : atime};
        Wrapper wrapper = wrapperOf(call, name);
        if (wrapper == null) {
            // Its opening says what is wrong with the name.
            return Opener.open(call, name, OpenMode.KEEP) != null;
        }
        return wrapper.touch(Streams.of(call.vm()), name, times);
    }

    @Builtin("chmod(string $filename, int $permissions): bool")
    static boolean chmod(Call call, PhpString filename, long permissions) {
        String name = FileNames.checked(call, 1, filename);
        Wrapper wrapper = wrapperOf(call, name);
        if (wrapper == null) {
            call.warn("Cannot call chmod() for a non-standard stream");
        }
        return wrapper != null && wrapper.chmod(Streams.of(call.vm()), name, permissions);
    }

    @Builtin("umask(?int $mask = null): int")
    static long umask(Vm vm, @Nullable Long mask) {
        int old = vm.files().umask();
        if (mask != null) {
            vm.files().setUmask(mask.intValue());
        }
        return old;
    }
}
