package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Functions that ask about a file. They ask the system every time; PHP would remember the last answer. */
final class FileFacts {
    @FunctionalInterface
    interface Question<T> {
        T ask(Path path) throws IOException;
    }

    private FileFacts() {}

    /** False if the file cannot be asked. */
    static boolean test(Call call, PhpString filename, Question<Boolean> question) {
        try {
            return question.ask(FileNames.resolve(call, filename.toString()));
        } catch (IOException e) {
            return false;
        }
    }

    private static Value measure(Call call, PhpString filename, Question<Long> question) {
        try {
            return PhpInt.of(question.ask(FileNames.resolve(call, filename.toString())));
        } catch (IOException e) {
            if (!filename.isEmpty()) {
                call.warn("stat failed for " + filename);
            }
            return Tag.FALSE;
        }
    }

    @Builtin("file_exists(string $filename): bool")
    static boolean fileExists(Call call, PhpString filename) {
        return test(call, filename, Files::exists);
    }

    @Builtin("is_file(string $filename): bool")
    static boolean isFile(Call call, PhpString filename) {
        return test(call, filename, Files::isRegularFile);
    }

    @Builtin("is_dir(string $filename): bool")
    static boolean isDir(Call call, PhpString filename) {
        return test(call, filename, Files::isDirectory);
    }

    @Builtin("is_link(string $filename): bool")
    static boolean isLink(Call call, PhpString filename) {
        return test(call, filename, Files::isSymbolicLink);
    }

    @Builtin("is_readable(string $filename): bool")
    static boolean isReadable(Call call, PhpString filename) {
        return test(call, filename, Files::isReadable);
    }

    @Builtin(value = "is_writable(string $filename): bool", aliases = "is_writeable")
    static boolean isWritable(Call call, PhpString filename) {
        return test(call, filename, Files::isWritable);
    }

    @Builtin("is_executable(string $filename): bool")
    static boolean isExecutable(Call call, PhpString filename) {
        return test(call, filename, Files::isExecutable);
    }

    @Builtin("filesize(string $filename): int|false")
    static Value filesize(Call call, PhpString filename) {
        return measure(call, filename, Files::size);
    }

    @Builtin("filemtime(string $filename): int|false")
    static Value filemtime(Call call, PhpString filename) {
        return measure(call, filename, path -> Files.getLastModifiedTime(path)
                .toInstant()
                .getEpochSecond());
    }

    @Builtin("clearstatcache(bool $clear_realpath_cache = false, string $filename = \"\"): void")
    static void clearstatcache(Call call, boolean clearRealpathCache, PhpString filename) {
        FileNames.checked(call, 2, filename);
    }

    @Builtin("realpath(string $path): string|false")
    static Value realpath(Call call, PhpString path) {
        String name = FileNames.checked(call, 1, path);
        try {
            return call.heap()
                    .newString(FileNames.of(
                            FileNames.resolve(call, name.isEmpty() ? "." : name).toRealPath()));
        } catch (IOException e) {
            return Tag.FALSE;
        }
    }
}
