package zvalbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** {@code course}: copies the notebooks and the manual out of the jar. It only ever adds files, so it is safe to run again. */
final class CourseCommand {
    private static final String IN_JAR = "zvalbook/cli/notebooks";
    private static final String DEFAULT_FOLDER = "zvalbook-course";

    private CourseCommand() {}

    static int run(List<String> args) throws IOException {
        String folder = args.isEmpty() ? DEFAULT_FOLDER : args.get(0);
        if (args.size() > 1 || folder.isEmpty() || folder.startsWith("-")) {
            throw new UsageException("course takes one DIR or none, not '" + String.join(" ", args) + "'");
        }
        try (FileSystem contents = FileSystems.newFileSystem(Main.runningJar())) {
            copy(contents.getPath(IN_JAR), Path.of(folder), System.out);
        }
        return 0;
    }

    static void copy(Path notebooks, Path folder, PrintStream out) throws IOException {
        List<Path> files = FileTrees.filesIn(notebooks);
        int copied = 0;
        for (Path file : files) {
            Path copy = folder.resolve(notebooks.relativize(file).toString());
            try {
                byte[] content = withLinksMended(file);
                if (create(copy, content)) {
                    copied++;
                } else if (!holds(copy, content)) {
                    out.println("Kept your own " + copy);
                }
            } catch (FileAlreadyExistsException e) {
                throw new IOException("cannot copy the course, since " + e.getFile() + " is not a folder", e);
            } catch (IOException e) {
                throw new IOException("cannot write " + copy + ": " + e, e);
            }
        }
        out.println("Copied " + copied + " of " + files.size() + " files to " + folder
                + (copied < files.size() ? "; the rest were there already" : ""));
        out.println("Start with " + folder.resolve("tour.ipynb") + " or " + folder.resolve("course/index.ipynb"));
    }

    /** In the repository, docs/ stands beside notebooks/. In a copy it stands among the notebooks. */
    private static byte[] withLinksMended(Path file) throws IOException {
        if (!file.toString().endsWith(".md") && !file.toString().endsWith(".ipynb")) {
            return Files.readAllBytes(file);
        }
        return Files.readString(file)
                .replaceAll("(]\\((\\.\\./)*)\\.\\./docs/", "$1docs/")
                .replace("](../notebooks/", "](../")
                .getBytes(UTF_8);
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isRegularFile(file)
                && Files.isReadable(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }

    /** Tells whether the name was free. */
    private static boolean create(Path file, byte[] content) throws IOException {
        // createDirectories refuses a link to a folder in some releases of Java 17.
        if (!Files.isDirectory(file.getParent())) {
            Files.createDirectories(file.getParent());
        }
        OutputStream out;
        try {
            out = Files.newOutputStream(file, CREATE_NEW);
        } catch (FileAlreadyExistsException taken) {
            return false;
        }
        try (out) {
            out.write(content);
        } catch (IOException e) {
            // Half a notebook would be kept as someone's work the next time.
            Files.delete(file);
            throw e;
        }
        return true;
    }
}
