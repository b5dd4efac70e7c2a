package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.SecureRandom;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Severity;
import zvalbook.vm.FilePaths;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Files with names that nobody else has. */
final class TemporaryFiles {
    /** As long as PHP's, since a name's length shows in the bytes of its string. */
    private static final int RANDOM_LETTERS = 19;

    private static final int MAX_PREFIX_BYTES = 63;

    private TemporaryFiles() {}

    static Path directory() {
        String chosen = System.getenv("TMPDIR");
        return Path.of(chosen == null || chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
    }

    /** Makes an empty file that only its owner may read. */
    static Path create(Path directory, String prefix) throws IOException {
        SecureRandom random = new SecureRandom();
        StringBuilder name = new StringBuilder(prefix);
        for (int i = 0; i < RANDOM_LETTERS; i++) {
            name.append(Character.forDigit(random.nextInt(Character.MAX_RADIX), Character.MAX_RADIX));
        }
        Path path = FilePaths.resolve(directory.toAbsolutePath(), name.toString());
        return Files.createFile(path, FileSystem.attributesFor(path, 0600));
    }

    @Builtin("sys_get_temp_dir(): string")
    static String sysGetTempDir() {
        return FileNames.of(directory());
    }

    @Builtin("tmpfile()")
    static Value tmpfile(Call call) {
        try {
            return Streams.of(call.vm()).openTemporaryFile();
        } catch (IOException e) {
            return Tag.FALSE;
        }
    }

    @Builtin("tempnam(string $directory, string $prefix): string|false")
    static Value tempnam(Call call, PhpString directory, PhpString prefix) {
        String folder = FileNames.checked(call, 1, directory);
        String start = FileNames.checked(call, 2, prefix);
        start = start.substring(start.lastIndexOf('/') + 1);
        start = start.substring(0, Math.min(start.length(), MAX_PREFIX_BYTES));
        boolean isUsable = FileFacts.isDir(call, directory) && FileFacts.isWritable(call, directory);
        if (!isUsable && !folder.isEmpty()) {
            call.report(Severity.NOTICE, "tempnam(): file created in the system's temporary directory");
        }
        try {
            Path place = isUsable ? FileNames.resolve(call, folder) : directory();
            return call.heap().newString(FileNames.of(create(place.toRealPath(), start)));
        } catch (IOException | InvalidPathException e) {
            return Tag.FALSE;
        }
    }
}
