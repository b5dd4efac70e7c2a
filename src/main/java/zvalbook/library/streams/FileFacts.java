package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.util.function.ToLongFunction;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.FileStatus;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions that ask about a file. They ask the system every time; PHP would remember the last answer. */
final class FileFacts {
    private FileFacts() {}

    private static Value measure(Call call, PhpString filename, ToLongFunction<FileStatus> question) {
        FileStatus status = call.vm().files().find(filename.toString());
        if (status != null) {
            return PhpInt.of(question.applyAsLong(status));
        }
        if (filename.toString().indexOf('\0') >= 0) {
            call.warn("Filename contains null byte");
        } else if (!filename.isEmpty()) {
            call.warn("stat failed for " + filename);
        }
        return Tag.FALSE;
    }

    @Builtin("file_exists(string $filename): bool")
    static boolean fileExists(Vm vm, PhpString filename) {
        return vm.files().find(filename.toString()) != null;
    }

    @Builtin("is_file(string $filename): bool")
    static boolean isFile(Vm vm, PhpString filename) {
        FileStatus status = vm.files().find(filename.toString());
        return status != null && status.isRegular();
    }

    @Builtin("is_dir(string $filename): bool")
    static boolean isDir(Vm vm, PhpString filename) {
        return vm.files().isDirectory(filename.toString());
    }

    @Builtin("is_link(string $filename): bool")
    static boolean isLink(Vm vm, PhpString filename) {
        try {
            return vm.files().lstat(filename.toString()).isLink();
        } catch (IOException e) {
            return false;
        }
    }

    @Builtin("is_readable(string $filename): bool")
    static boolean isReadable(Vm vm, PhpString filename) {
        return vm.files().access(filename.toString(), AccessMode.READ);
    }

    @Builtin(value = "is_writable(string $filename): bool", aliases = "is_writeable")
    static boolean isWritable(Vm vm, PhpString filename) {
        return vm.files().access(filename.toString(), AccessMode.WRITE);
    }

    @Builtin("is_executable(string $filename): bool")
    static boolean isExecutable(Vm vm, PhpString filename) {
        return vm.files().access(filename.toString(), AccessMode.EXECUTE);
    }

    @Builtin("filesize(string $filename): int|false")
    static Value filesize(Call call, PhpString filename) {
        return measure(call, filename, FileStatus::size);
    }

    @Builtin("filemtime(string $filename): int|false")
    static Value filemtime(Call call, PhpString filename) {
        return measure(call, filename, FileStatus::modified);
    }

    @Builtin("clearstatcache(bool $clear_realpath_cache = false, string $filename = \"\"): void")
    static void clearstatcache(Call call, boolean clearRealpathCache, PhpString filename) {
        FileNames.checked(call, 2, filename);
    }

    @Builtin("realpath(string $path): string|false")
    static Value realpath(Call call, PhpString path) {
        String name = FileNames.checked(call, 1, path);
        if (ProcessFiles.isLocalUrl(name)) {
            return Tag.FALSE;
        }
        try {
            return call.heap().newString(call.vm().files().realpath(name.isEmpty() ? "." : name));
        } catch (IOException e) {
            return Tag.FALSE;
        }
    }
}
