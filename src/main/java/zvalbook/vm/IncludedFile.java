package zvalbook.vm;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.syntax.Expr;

/** Finds and reads the file that an {@code include} or a {@code require} names. */
final class IncludedFile {
    private final Vm vm;
    private final Expr.IncludeKind kind;
    private final String name;
    private final String includer;

    IncludedFile(Vm vm, Expr.IncludeKind kind, String name, String includer) {
        this.vm = vm;
        this.kind = kind;
        this.name = name;
        this.includer = includer;
    }

    /** The real path, looked for on the include path and then beside the including file; null if there is none. */
    @Nullable
    String resolve() {
        if (name.isEmpty()) {
            throw vm.error("ValueError", "Path must not be empty");
        }
        List<String> folders = new ArrayList<>();
        if (name.startsWith("./") || name.startsWith("../")) {
            folders.add(".");
        } else {
            folders.addAll(List.of(vm.settings().includePath().split(java.io.File.pathSeparator, -1)));
            folders.add(includer.substring(0, includer.lastIndexOf(java.io.File.separatorChar) + 1));
        }
        for (String folder : folders) {
            try {
                Path directory = FilePaths.resolve(vm.settings().workingDirectory(), folder);
                return FilePaths.nameOf(FilePaths.resolve(directory, name).toRealPath());
            } catch (IOException | InvalidPathException notHere) { // It may be in the next folder.
            }
        }
        return null;
    }

    /** The source. If it cannot be read, an include warns and gives null, and a require throws. */
    @Nullable
    String read(@Nullable String path) {
        String reason = "No such file or directory";
        if (path != null) {
            Path file = FilePaths.resolve(vm.settings().workingDirectory(), path);
            try {
                String source = Files.readString(file, StandardCharsets.ISO_8859_1);
                vm.heap().nextResourceId();
                return source;
            } catch (IOException e) {
                reason = Files.isDirectory(file) ? "Is a directory" : "Permission denied";
            }
        }
        String keyword = kind.name().toLowerCase(Locale.ROOT);
        String searched = " (include_path='" + vm.settings().includePath() + "')";
        vm.warning(keyword + "(" + name + "): Failed to open stream: " + reason);
        if (kind == Expr.IncludeKind.REQUIRE || kind == Expr.IncludeKind.REQUIRE_ONCE) {
            vm.pending().check();
            throw vm.error("Failed opening required '" + name + "'" + searched);
        }
        vm.warning(keyword + "(): Failed opening '" + name + "' for inclusion" + searched);
        return null;
    }
}
