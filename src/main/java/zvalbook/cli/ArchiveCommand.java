package zvalbook.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code archive}: makes the {@link ClassArchive} of this JVM and jar. The packages' launcher names the file. */
final class ArchiveCommand {
    private static final String EXTENSION = ".jsa";

    private ArchiveCommand() {}

    static int run(List<String> args) throws IOException {
        if (args.size() > 1 || !args.stream().allMatch(file -> file.endsWith(EXTENSION))) {
            throw new UsageException(
                    "archive takes one FILE" + EXTENSION + " or none, not '" + String.join(" ", args) + "'");
        }
        Path jar = Main.runningJar();
        Path file = args.isEmpty()
                ? jar.resolveSibling(ClassArchive.FILE)
                : Path.of(args.get(0)).toAbsolutePath();
        Path java = KernelSpec.java(Path.of(System.getProperty("java.home")), System.getProperty("os.name"));
        try (ClassArchive archive = new ClassArchive(java)) {
            if (!Files.isDirectory(file.getParent())) {
                Files.createDirectories(file.getParent());
            }
            if (!Files.isWritable(file.getParent())) {
                throw new AccessDeniedException(file.getParent().toString());
            }
            archive.make(jar, file);
        } catch (IOException e) {
            throw new IOException("cannot make " + file + ": " + e, e);
        }
        System.out.println("Made " + file);
        return 0;
    }
}
