package zvalbook.library.streams.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.wrappers.FileNames;
import zvalbook.library.streams.wrappers.FileQuestions;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Functions that ask about a file. */
final class FileFacts {
    private FileFacts() {}

    @Builtin("file_exists(string $filename): bool")
    static boolean fileExists(Vm vm, PhpString filename) {
        return FileQuestions.permits(vm, filename, null);
    }

    @Builtin("is_file(string $filename): bool")
    static boolean isFile(Vm vm, PhpString filename) {
        return FileQuestions.isOfType(vm, filename, Stat.REGULAR);
    }

    @Builtin("is_dir(string $filename): bool")
    static boolean isDir(Vm vm, PhpString filename) {
        return FileQuestions.isOfType(vm, filename, Stat.DIRECTORY);
    }

    @Builtin("is_link(string $filename): bool")
    static boolean isLink(Vm vm, PhpString filename) {
        return FileQuestions.isOfType(vm, filename, Stat.LINK);
    }

    @Builtin("is_readable(string $filename): bool")
    static boolean isReadable(Vm vm, PhpString filename) {
        return FileQuestions.permits(vm, filename, AccessMode.READ);
    }

    @Builtin(value = "is_writable(string $filename): bool", aliases = "is_writeable")
    static boolean isWritable(Vm vm, PhpString filename) {
        return FileQuestions.permits(vm, filename, AccessMode.WRITE);
    }

    @Builtin("is_executable(string $filename): bool")
    static boolean isExecutable(Vm vm, PhpString filename) {
        return FileQuestions.permits(vm, filename, AccessMode.EXECUTE);
    }

    @Builtin("filesize(string $filename): int|false")
    static Value filesize(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::size);
    }

    @Builtin("filemtime(string $filename): int|false")
    static Value filemtime(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::modified);
    }

    @Builtin("fileatime(string $filename): int|false")
    static Value fileatime(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::accessed);
    }

    @Builtin("filectime(string $filename): int|false")
    static Value filectime(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::changed);
    }

    @Builtin("fileinode(string $filename): int|false")
    static Value fileinode(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::inode);
    }

    @Builtin("fileowner(string $filename): int|false")
    static Value fileowner(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::owner);
    }

    @Builtin("filegroup(string $filename): int|false")
    static Value filegroup(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::group);
    }

    @Builtin("fileperms(string $filename): int|false")
    static Value fileperms(Vm vm, PhpString filename) {
        return FileQuestions.number(vm, filename, Stat::mode);
    }

    @Builtin("filetype(string $filename): string|false")
    static Value filetype(Vm vm, PhpString filename) {
        return FileQuestions.typeName(vm, filename);
    }

    @Builtin("stat(string $filename): array|false")
    static Value stat(Vm vm, PhpString filename) {
        return FileQuestions.measure(vm, filename, true, stat -> Metadata.of(vm.heap(), stat));
    }

    @Builtin("lstat(string $filename): array|false")
    static Value lstat(Vm vm, PhpString filename) {
        return FileQuestions.measure(vm, filename, false, stat -> Metadata.of(vm.heap(), stat));
    }

    @Builtin("clearstatcache(bool $clear_realpath_cache = false, string $filename = \"\"): void")
    static void clearstatcache(Call call, boolean clearRealpathCache, PhpString filename) {
        FileNames.checked(call, 2, filename);
        StatCache.of(call.vm()).clear();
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
