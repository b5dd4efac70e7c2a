package zvalbook.notebook.debug;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import zvalbook.view.kit.Bytes;

/** Finds the source behind the name under which code was compiled. Any thread may use it. */
final class Sources {
    /** PHP cannot include a larger file here. */
    private static final long MAX_FILE_BYTES = 16 << 20;

    private final Map<String, DebugSource> cells = new ConcurrentHashMap<>();

    void addCell(String name, String code) {
        cells.put(name, new DebugSource.CellText(code));
    }

    /** Null for code that the reader cannot see, such as the argument of eval(). The name is in Latin-1. */
    @Nullable
    DebugSource named(String name) {
        boolean isFile = name.startsWith("/") && !name.endsWith("eval()'d code");
        return isFile ? new DebugSource.FilePath(Bytes.decode(name)) : cells.get(name);
    }

    /** PHP knows an included file by its real path. */
    static DebugSource canonical(DebugSource source) {
        if (!(source instanceof DebugSource.FilePath file)) {
            return source;
        }
        try {
            return new DebugSource.FilePath(Path.of(file.path()).toRealPath().toString());
        } catch (IOException | InvalidPathException notYetThere) {
            return source;
        }
    }

    /** In Latin-1. */
    static String textOf(DebugSource source) {
        if (source instanceof DebugSource.CellText cell) {
            return Bytes.encode(cell.code());
        }
        String name = ((DebugSource.FilePath) source).path();
        try {
            Path path = Path.of(name);
            if (!Files.isRegularFile(path) || Files.size(path) > MAX_FILE_BYTES) {
                throw new DebugRefusal(name + " is not a file of at most 16 MiB");
            }
            return Files.readString(path, StandardCharsets.ISO_8859_1);
        } catch (IOException | InvalidPathException unreadable) {
            throw new DebugRefusal(name + " cannot be read");
        }
    }
}
