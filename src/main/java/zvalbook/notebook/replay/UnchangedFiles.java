package zvalbook.notebook.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.files.FilePaths;

/**
 * The disk, for what only PHP asks as it loads a library: with other extensions it needs other classes. A file counts
 * only if it is as it was when the session began.
 */
final class UnchangedFiles {
    private static final int MAX_SOURCE_BYTES = 16 << 20;

    private final Instant since;
    private final boolean hasChangedDirectory;

    /** The keys of the names that the notebook may have changed. */
    private final Set<String> touched = new HashSet<>();

    UnchangedFiles(Tape tape) {
        since = tape.started();
        boolean moved = false;
        for (List<Tape.Step> cell : tape.cells()) {
            for (Tape.Step step : cell) {
                if (step instanceof Tape.Call call && !TapedFunction.onlyReads(call.function())) {
                    moved |= call.function().equals("chdir");
                    touched.add(call.key());
                }
            }
        }
        hasChangedDirectory = moved;
    }

    /** Whether the name may mean another file to PHP, which stays in the kernel's directory, than to the notebook. */
    boolean dependsOnDirectory(String name) {
        return hasChangedDirectory && !ProcessFiles.isAbsolute(name);
    }

    Optional<Boolean> ask(String function, String name) {
        return pathOf(name).map(path -> switch (function) {
            case "file_exists" -> Files.exists(path);
            case "is_file" -> Files.isRegularFile(path);
            case "is_dir" -> Files.isDirectory(path);
            case "is_readable" -> Files.isReadable(path);
            default -> null;
        });
    }

    Optional<Tape.Include> include(String name) {
        Path path = pathOf(name).orElse(null);
        try {
            if (path == null || !Files.isRegularFile(path) || Files.size(path) > MAX_SOURCE_BYTES) {
                return Optional.empty();
            }
            return Optional.of(
                    new Tape.Include(name, FilePaths.nameOf(path.toRealPath()), Files.readString(path, ISO_8859_1)));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    private Optional<Path> pathOf(String name) {
        if (name.isEmpty()
                || name.endsWith("/")
                || name.contains("://")
                || dependsOnDirectory(name)
                || touched.contains(Recorder.keyOf(name.getBytes(ISO_8859_1), name.length()))) {
            return Optional.empty();
        }
        try {
            Path path = FilePaths.resolve(Path.of("").toAbsolutePath(), name);
            boolean isNewer = Files.exists(path)
                    && Files.getLastModifiedTime(path).toInstant().isAfter(since);
            return isNewer ? Optional.empty() : Optional.of(path);
        } catch (IOException | InvalidPathException unusable) {
            return Optional.empty();
        }
    }
}
