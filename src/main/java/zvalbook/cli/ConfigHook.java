package zvalbook.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/**
 * The lines in {@code jupyter_config.py} that load the filters for exports. That file is the one place, outside a
 * Python's own packages, from which both the server and nbconvert run code. It is the user's, so the rest of it is
 * kept byte for byte.
 */
record ConfigHook(Path file) {
    /** These name no directory, and do nothing where the filters are not installed. */
    private static final String LINES = """
            # >>> zvalbook: PHP in exports. 'zvalbook uninstall' removes these lines.
            from jupyter_core.paths import jupyter_path
            load_subconfig("zvalbook_config.py", path=jupyter_path("zvalbook"))
            # <<< zvalbook
            """;

    /** Only the very lines, with any line ends: what the user has written among them is not ours to remove. */
    private static final Pattern INSTALLED =
            Pattern.compile(LINES.lines().map(Pattern::quote).collect(joining("\\r?\\n", "(?m)^", "(\\r?\\n|\\z)")));

    private static final Pattern LOADS_FILTERS = Pattern.compile("(?m)^[^#\\n]*load_subconfig\\(.zvalbook_config\\.py");

    static ConfigHook in(Path configDirectory) {
        return new ConfigHook(configDirectory.resolve("jupyter_config.py"));
    }

    void install() throws IOException {
        String text = read();
        if (!LOADS_FILTERS.matcher(text).find()) {
            Files.createDirectories(file.getParent());
            String lines = text.isEmpty() || text.endsWith("\n") ? LINES : "\n" + LINES;
            Files.writeString(file, lines, ISO_8859_1, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
    }

    /** Tells whether the lines were there. */
    boolean uninstall() throws IOException {
        String text = read();
        String rest = INSTALLED.matcher(text).replaceAll("");
        if (rest.equals(text)) {
            return false;
        }
        if (rest.isEmpty() && !Files.isSymbolicLink(file)) {
            Files.delete(file);
        } else {
            Files.writeString(file, rest, ISO_8859_1);
        }
        return true;
    }

    private String read() throws IOException {
        return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
    }
}
