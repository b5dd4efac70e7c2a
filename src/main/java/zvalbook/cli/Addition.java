package zvalbook.cli;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** A directory that the jar brings for Jupyter's data directory, beside the kernels. */
enum Addition {
    /** Built from the sources in {@code extension}. */
    LAB_EXTENSION("the JupyterLab extension", "labextensions/zvalbook"),

    /** Python for nbconvert, which a {@link ConfigHook} loads. */
    EXPORT_FILTERS("the filters for exports", "zvalbook");

    private static final String IN_JAR = "zvalbook/cli/data";

    private final String title;
    private final String path;

    Addition(String title, String path) {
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
        return FileTrees.delete(directoryIn(data));
    }
}
