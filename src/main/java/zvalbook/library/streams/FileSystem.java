package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;

/** Functions that make, move, list and remove files and directories. */
final class FileSystem {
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

    private FileSystem() {}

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

    @Builtin("unlink(string $filename, $context = null): bool")
    static boolean unlink(Call call, PhpString filename, Value context) {
        return remove(call, filename, context, false);
    }

    @Builtin("rmdir(string $directory, $context = null): bool")
    static boolean rmdir(Call call, PhpString directory, Value context) {
        return remove(call, directory, context, true);
    }

    private static boolean remove(Call call, PhpString filename, Value context, boolean wantsDirectory) {
        String name = FileNames.checked(call, 1, filename);
        Streams.of(call.vm()).useContext(call, 2, context);
        return attempt(call, name, () -> {
            Path path = FileNames.resolve(call, name);
            if (Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                            .isDirectory()
                    != wantsDirectory) {
                throw new IOException((wantsDirectory ? Errno.NOT_DIRECTORY : Errno.IS_DIRECTORY).message);
            }
            Files.delete(path);
        });
    }

    @Builtin("rename(string $from, string $to, $context = null): bool")
    static boolean rename(Call call, PhpString from, PhpString to, Value context) {
        String sourceName = FileNames.checked(call, 1, from);
        String targetName = FileNames.checked(call, 2, to);
        Streams.of(call.vm()).useContext(call, 3, context);
        return attempt(call, sourceName + "," + targetName, () -> {
            Path source = FileNames.resolve(call, sourceName);
            Path target = FileNames.resolve(call, targetName);
            try {
                Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (AtomicMoveNotSupportedException onAnotherDevice) {
                Files.move(source, target, StandardCopyOption.REPLACE_EXISTING);
            }
        });
    }

    @Builtin("mkdir(string $directory, int $permissions = 0777, bool $recursive = false, $context = null): bool")
    static boolean mkdir(Call call, PhpString directory, long permissions, boolean recursive, Value context) {
        String name = FileNames.checked(call, 1, directory);
        Streams.of(call.vm()).useContext(call, 4, context);
        return attempt(call, "", () -> {
            Path path = FileNames.resolve(call, name);
            if (Files.exists(path)) {
                throw new FileAlreadyExistsException(name);
            }
            if (recursive) {
                Files.createDirectories(path, attributesFor(path, permissions));
            } else {
                Files.createDirectory(path, attributesFor(path, permissions));
            }
        });
    }

    static FileAttribute<?>[] attributesFor(Path path, long permissions) {
        if (!path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return new FileAttribute<?>[0];
        }
        Set<PosixFilePermission> granted = EnumSet.noneOf(PosixFilePermission.class);
        int bit = 0400;
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((permissions & bit) != 0) {
                granted.add(permission);
            }
            bit >>= 1;
        }
        return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(granted)};
    }

    @Builtin("touch(string $filename, ?int $mtime = null, ?int $atime = null): bool")
    static boolean touch(Call call, PhpString filename, @Nullable Long mtime, @Nullable Long atime) {
        String name = FileNames.checked(call, 1, filename);
        if (mtime == null && atime != null) {
            throw call.valueError(2, "cannot be null when argument #3 ($atime) is an integer");
        }
        FileTime modified = mtime == null
                ? FileTime.fromMillis(System.currentTimeMillis())
                : FileTime.from(mtime, TimeUnit.SECONDS);
        FileTime accessed = atime == null ? modified : FileTime.from(atime, TimeUnit.SECONDS);
        try {
            Path path = FileNames.resolve(call, name);
            if (!Files.exists(path)) {
                Files.createFile(path);
            }
            Files.getFileAttributeView(path, BasicFileAttributeView.class).setTimes(modified, accessed, null);
            return true;
        } catch (IOException e) {
            call.warn("Unable to create file " + name + " because " + Errno.describe(e));
            return false;
        }
    }

    @Builtin("getcwd(): string|false")
    static String getcwd(Call call) {
        return FileNames.of(call.vm().settings().workingDirectory());
    }

    @Builtin("chdir(string $directory): bool")
    static boolean chdir(Call call, PhpString directory) {
        try {
            Path path = FileNames.resolve(call, FileNames.checked(call, 1, directory))
                    .toRealPath();
            if (!Files.isDirectory(path)) {
                throw new NotDirectoryException(path.toString());
            }
            call.vm().settings().setWorkingDirectory(path);
            return true;
        } catch (IOException e) {
            call.warn(Errno.describe(e) + " (errno " + Errno.of(e).number + ")");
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
            names = namesIn(FileNames.resolve(call, name));
        } catch (IOException e) {
            call.warning("scandir(" + name + "): Failed to open directory: " + Errno.describe(e));
            call.warn("(errno " + Errno.of(e).number + "): " + Errno.describe(e));
            return Tag.FALSE;
        }
        // The engine reads a directory through a stream, which uses up a resource number.
        call.heap().release(new Handle(Streams.of(call.vm()), "stream"));
        if (sortingOrder != SCANDIR_SORT_ASCENDING && sortingOrder != SCANDIR_SORT_NONE) {
            Collections.reverse(names);
        }
        return listOf(call.heap(), names);
    }

    /** Sorted, with "." and "..". */
    static List<String> namesIn(Path directory) throws IOException {
        List<String> names = new ArrayList<>(List.of(".", ".."));
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                names.add(FileNames.of(entry.getFileName()));
            }
        }
        Collections.sort(names);
        return names;
    }

    static PhpArray listOf(Heap heap, List<String> names) {
        PhpArray list = heap.newArray(0);
        for (String name : names) {
            list.push(heap.newString(name));
        }
        return list;
    }
}
