package zvalbook.view.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.files.Latin1;

/** A file that the user has asked for. It appears whole or not at all, and only its owner can read it. */
public final class Destination {
    /** The option by which a user lets an existing file be replaced. */
    public static final String FORCE = "--force";

    private static final int BUFFER_BYTES = 1 << 16;

    private final String name;
    private final Path path;
    private final boolean mayReplace;

    /** Writes what a file is to hold. */
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private Destination(String name, Path path, boolean mayReplace) {
        this.name = name;
        this.path = path;
        this.mayReplace = mayReplace;
    }

    /** Fails, with a message for the user, if a file of that name could not be written now. */
    public static Destination of(Path workingDirectory, String name, boolean mayReplace) throws IOException {
        if (name.indexOf('\0') >= 0) {
            throw new IOException("a file's name cannot have a NUL in it");
        }
        try {
            Path path = check(FilePaths.resolve(workingDirectory, Latin1.encode(name)), name, mayReplace);
            // Permissions do not tell of every folder that takes no files, least of all to root.
            Files.delete(newDraft(path));
            return new Destination(name, path, mayReplace);
        } catch (IOException failure) {
            throw cannotWrite(name, failure);
        }
    }

    /** As the user gave it. */
    public String name() {
        return name;
    }

    /** With every link resolved. */
    public Path path() {
        return path;
    }

    /** Writes a draft beside the file, and renames it. Whatever ends the writing early, the draft is removed. */
    public void write(Contents contents) throws IOException {
        try {
            Path draft = newDraft(path);
            try {
                // For a signal that ends the JVM.
                draft.toFile().deleteOnExit();
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft), BUFFER_BYTES)) {
                    contents.writeTo(out);
                }
                // Much may have happened since the first check.
                check(path, name, mayReplace);
                Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException failure) {
            throw cannotWrite(name, failure);
        }
    }

    /** Returns the real path, so that a link stays and its target is replaced. */
    private static Path check(Path path, String name, boolean mayReplace) throws IOException {
        if (name.endsWith("/") || Files.isDirectory(path)) {
            throw new IOException("it names a folder, not a file");
        }
        try {
            Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException free) {
            if (!Files.isDirectory(path.getParent())) {
                throw new IOException("its folder does not exist", free);
            }
            return path.getParent().toRealPath().resolve(path.getFileName());
        }
        if (!Files.isRegularFile(path)) {
            throw new IOException("it is not a regular file");
        }
        if (!mayReplace) {
            throw new IOException("it exists. Choose another name, or add " + FORCE + " to replace it");
        }
        return path.toRealPath();
    }

    private static Path newDraft(Path path) throws IOException {
        return Files.createTempFile(path.getParent(), ".zvalbook-", ".part");
    }

    private static IOException cannotWrite(String name, IOException cause) {
        return new IOException("cannot write " + name + ": " + Latin1.decode(Errno.describe(cause)), cause);
    }
}
