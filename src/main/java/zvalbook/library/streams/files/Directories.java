package zvalbook.library.streams.files;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.Opener;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Functions that read a directory, and those for the working directory. */
final class Directories {
    @BuiltinConstant
    static final int SCANDIR_SORT_ASCENDING = 0;

    @BuiltinConstant
    static final int SCANDIR_SORT_DESCENDING = 1;

    @BuiltinConstant
    static final int SCANDIR_SORT_NONE = 2;

    private Directories() {}

    @Builtin("opendir(string $directory, $context = null)")
    static Value opendir(Call call, PhpString directory, Value context) {
        String name = FileNames.checked(call, 1, directory);
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = streams.context(call, 2, context);
        if (name.isEmpty()) {
            return Tag.FALSE;
        }
        try {
            Stream stream = Opener.openDirectory(streams, name, chosen);
            stream.retain();
            streams.setLastDirectory(stream);
            return stream;
        } catch (IOException reported) {
            return Tag.FALSE;
        }
    }

    @Builtin("dir(string $directory, $context = null): Directory|false")
    static Value dir(Call call, PhpString directory, Value context) {

        Value handle = call.hold(opendir(call, directory, context));
        return handle == Tag.FALSE ? handle : DirectoryObject.of(call, directory, handle);
    }

    @Builtin("readdir($dir_handle = null): string|false")
    static Value readdir(Call call, Value handle) {
        return read(streamOf(call, handle));
    }

    @Builtin("rewinddir($dir_handle = null): void")
    static void rewinddir(Call call, Value handle) {
        streamOf(call, handle).seek(0, Whence.START);
    }

    @Builtin("closedir($dir_handle = null): void")
    static void closedir(Call call, Value handle) {
        close(streamOf(call, handle));
    }

    static Value read(Stream stream) {
        String name = ((Device.Listing) stream.device()).next(stream);
        return name == null ? Tag.FALSE : stream.vm().heap().newString(name);
    }

    static void close(Stream stream) {
        stream.shut();
        if (stream.equals(stream.streams().lastDirectory())) {
            stream.streams().setLastDirectory(null);
        }
    }

    private static Stream streamOf(Call call, Value handle) {
        if (handle == Tag.NULL) {
            call.report(LibraryMessages.lastDirectoryUsed(call.functionName()));
            Stream last = Streams.of(call.vm()).lastDirectory();
            if (last == null) {
                throw call.typeError("No resource supplied");
            }
            last.retain();
            return call.hold(last);
        }
        if (!(handle instanceof PhpResource)) {
            throw call.wrongType(1, "resource or null", handle);
        }
        Stream stream = Stream.of(call, 1, handle);
        if (!(stream.device() instanceof Device.Listing)) {
            throw call.typeError(1, "must be a valid Directory resource");
        }
        return stream;
    }

    @Builtin("scandir(string $directory, int $sorting_order = SCANDIR_SORT_ASCENDING, $context = null): array|false")
    static Value scandir(Call call, PhpString directory, long sortingOrder, Value context) {
        String name = FileNames.checked(call, 1, directory);
        if (name.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        Streams streams = Streams.of(call.vm());
        StreamContext chosen = context == Tag.NULL ? null : streams.context(call, 3, context);
        List<String> names = new ArrayList<>();
        try (ValueScope scope = call.scope()) {
            Stream stream = scope.hold(Opener.openDirectory(streams, name, chosen));
            Device.Listing listing = (Device.Listing) stream.device();
            for (String next = listing.next(stream); next != null; next = listing.next(stream)) {
                call.heap().allocator().requireJavaRoom(next.length());
                names.add(next);
            }
        } catch (IOException e) {
            boolean isOfSystem = Errno.of(e) != Errno.OTHER;
            call.warn(isOfSystem ? "(errno " + Errno.of(e).number() + "): " + Errno.describe(e) : "(errno 0): Success");
            return Tag.FALSE;
        }
        if (sortingOrder != SCANDIR_SORT_NONE) {
            names.sort(sortingOrder == SCANDIR_SORT_ASCENDING ? Comparator.naturalOrder() : Comparator.reverseOrder());
        }
        return FileNames.listOf(call.heap(), names);
    }

    @Builtin("getcwd(): string|false")
    static String getcwd(Vm vm) {
        return vm.files().workingDirectory();
    }

    @Builtin("chdir(string $directory): bool")
    static boolean chdir(Call call, PhpString directory) {
        try {
            call.vm().files().chdir(FileNames.checked(call, 1, directory));
            StatCache.of(call.vm()).forgetRelativeNames();
            return true;
        } catch (IOException e) {
            call.warn(Errno.describe(e) + " (errno " + Errno.of(e).number() + ")");
            return false;
        }
    }
}
