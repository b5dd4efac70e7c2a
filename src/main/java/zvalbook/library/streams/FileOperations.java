package zvalbook.library.streams;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Functions that make, move, list and remove files and directories. */
final class FileOperations {
    @BuiltinConstant
    static final int SCANDIR_SORT_ASCENDING = 0;

    @BuiltinConstant
    static final int SCANDIR_SORT_DESCENDING = 1;

    @BuiltinConstant
    static final int SCANDIR_SORT_NONE = 2;

    @FunctionalInterface
    private interface Change {
        void make() throws IOException;
    }

    private FileOperations() {}

    /** Warns as in {@code unlink(subject): reason} if the change fails. */
    private static boolean attempt(Call call, String subject, Change change) {
        try {
            change.make();
            return true;
        } catch (IOException e) {
            call.warning(call.functionName() + "(" + subject + "): " + Errno.describe(e));
            return false;
        }
    }

    /** The functions that change a name take off a URL's scheme and no more, so they know no host, even localhost. */
    private static String nameAt(Call call, int position, PhpString argument) {
        String name = FileNames.checked(call, position, argument);
        return ProcessFiles.isLocalUrl(name) ? name.substring("file://".length()) : name;
    }

    /** Warns if the name is a URL, with a complaint that follows the name of its wrapper. */
    private static boolean isFile(Call call, String name, String complaint) {
        Wrapper wrapper = Wrapper.of(name);
        if (wrapper != Wrapper.FILE) {
            call.warn(
                    wrapper == Wrapper.REMOTE_FILE
                            ? "Unable to locate stream wrapper"
                            : Wrapper.labelOf(name) + complaint);
        }
        return wrapper == Wrapper.FILE;
    }

    @Builtin("unlink(string $filename, $context = null): bool")
    static boolean unlink(Call call, PhpString filename, Value context) {
        String name = nameAt(call, 1, filename);
        Streams.of(call.vm()).useContext(call, 2, context);
        return isFile(call, name, " does not allow unlinking")
                && attempt(call, name, () -> call.vm().files().unlink(name));
    }

    @Builtin("rmdir(string $directory, $context = null): bool")
    static boolean rmdir(Call call, PhpString directory, Value context) {
        String name = nameAt(call, 1, directory);
        Streams.of(call.vm()).useContext(call, 2, context);
        return Wrapper.of(name) == Wrapper.FILE
                && attempt(call, name, () -> call.vm().files().rmdir(name));
    }

    @Builtin("rename(string $from, string $to, $context = null): bool")
    static boolean rename(Call call, PhpString from, PhpString to, Value context) {
        String source = nameAt(call, 1, from);
        String target = nameAt(call, 2, to);
        Streams.of(call.vm()).useContext(call, 3, context);
        if (!isFile(call, source, " wrapper does not support renaming")) {
            return false;
        }
        if (Wrapper.of(target) != Wrapper.FILE) {
            call.warn("Cannot rename a file across wrapper types");
            return false;
        }
        return attempt(call, source + "," + target, () -> move(call, source, target));
    }

    /** To another device, php_plain_files_rename copies, and removes the source only once that has worked. */
    private static void move(Call call, String source, String target) throws IOException {
        ProcessFiles files = call.vm().files();
        try {
            files.rename(source, target);
        } catch (IOException failure) {
            if (Errno.of(failure) != Errno.OTHER_DEVICE || !WholeFiles.copyFile(call, source, target)) {
                throw failure;
            }
            if (files.stat(target).isRegular()) {
                files.copyPermissions(source, target);
            }
            files.unlink(source);
        }
    }

    @Builtin("mkdir(string $directory, int $permissions = 0777, bool $recursive = false, $context = null): bool")
    static boolean mkdir(Call call, PhpString directory, long permissions, boolean recursive, Value context) {
        String name = nameAt(call, 1, directory);
        Streams.of(call.vm()).useContext(call, 4, context);
        return Wrapper.of(name) == Wrapper.FILE
                && attempt(call, "", () -> {
                    if (recursive) {
                        call.vm().files().mkdirs(name, (int) permissions);
                    } else {
                        call.vm().files().mkdir(name, (int) permissions);
                    }
                });
    }

    @Builtin("touch(string $filename, ?int $mtime = null, ?int $atime = null): bool")
    static boolean touch(Call call, PhpString filename, @Nullable Long mtime, @Nullable Long atime) {
        String name = nameAt(call, 1, filename);
        if (name.isEmpty()) {
            return false;
        }
        if (mtime == null && atime != null) {
            throw call.valueError(2, "cannot be null when argument #3 ($atime) is an integer");
        }
        if (Wrapper.of(name) != Wrapper.FILE) {
            return Opener.open(call, name, OpenMode.KEEP) != null;
        }
        long modified = mtime == null ? TimeUnit.MILLISECONDS.toSeconds(System.currentTimeMillis()) : mtime;
        ProcessFiles files = call.vm().files();
        String complaint = "Unable to create file " + name + " because ";
        try {
            if (files.find(name) == null) {
                files.create(name);
            }
            complaint = "Utime failed: ";
            files.utime(name, modified, atime == null ? modified : atime);
            return true;
        } catch (IOException e) {
            call.warn(complaint + Errno.describe(e));
            return false;
        }
    }

    @Builtin("getcwd(): string|false")
    static String getcwd(Vm vm) {
        return vm.files().workingDirectory();
    }

    @Builtin("chdir(string $directory): bool")
    static boolean chdir(Call call, PhpString directory) {
        try {
            call.vm().files().chdir(FileNames.checked(call, 1, directory));
            return true;
        } catch (IOException e) {
            call.warn(Errno.describe(e) + " (errno " + Errno.of(e).number() + ")");
            return false;
        }
    }

    @Builtin("scandir(string $directory, int $sorting_order = SCANDIR_SORT_ASCENDING, $context = null): array|false")
    static Value scandir(Call call, PhpString directory, long sortingOrder, Value context) {
        String name = FileNames.checked(call, 1, directory);
        if (name.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        List<String> names;
        try {
            names = call.vm().files().list(name);
        } catch (IOException e) {
            call.warning("scandir(" + name + "): Failed to open directory: " + Errno.describe(e));
            call.warn("(errno " + Errno.of(e).number() + "): " + Errno.describe(e));
            return Tag.FALSE;
        }
        // php_stream_scandir() reads a directory through a stream, which uses up a resource number.
        call.heap().release(new Handle(Streams.of(call.vm()), "stream"));
        if (sortingOrder != SCANDIR_SORT_ASCENDING && sortingOrder != SCANDIR_SORT_NONE) {
            Collections.reverse(names);
        }
        return listOf(call.heap(), names);
    }

    static PhpArray listOf(Heap heap, List<String> names) {
        PhpArray list = heap.newArray(0);
        for (String name : names) {
            list.push(heap.newString(name));
        }
        return list;
    }
}
