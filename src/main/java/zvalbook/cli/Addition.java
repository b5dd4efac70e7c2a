package zvalbook.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A directory that the jar brings for Jupyter's data directory, beside the kernels. */
enum Addition {
    /** Built from the sources in {@code extension}. */
    LAB_EXTENSION("the JupyterLab extension", "labextensions/zvalbook", List.of("")),

    /** Python for nbconvert, which a {@link ConfigHook} loads. A folder of this name may be the user's, such as a checkout. */
    EXPORT_FILTERS(
            "the filters for exports",
            "zvalbook",
            List.of("zvalbook_config.py", "zvalbook_exports", "zvalbook_grading"));

    private static final String IN_JAR = "zvalbook/cli/data";

    private final String title;
    private final String path;

    /** What may be deleted in the directory. The empty name stands for all of it. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> owned;

    Addition(String title, String path, List<String> owned) {
        this.owned = owned;
        this.title = title;
        this.path = path;
    }

    String title() {
        return title;
    }

    Path directoryIn(Path data) {
        return data.resolve(path);
    }

    /** An older copy goes first, since the names of its files may differ. */
    void install(Path jar, Path data) throws IOException {
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            Path source = contents.getPath(IN_JAR, path);
            if (!Files.isDirectory(source)) {
                throw new IOException("the jar lacks " + source);
            }
            uninstall(data);
            FileTrees.copy(source, directoryIn(data));
        }
    }

    /** Tells whether it was installed. */
    boolean uninstall(Path data) throws IOException {
        boolean found = false;
        for (String name : owned) {
            found |= FileTrees.delete(directoryIn(data).resolve(name));
        }
        FileTrees.deleteIfEmpty(directoryIn(data));
        return found;
    }
}
