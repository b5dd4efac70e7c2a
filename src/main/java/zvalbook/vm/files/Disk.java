package zvalbook.vm.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/** The machine's own files. */
public final class Disk implements FileSystem {
    private static final int PRIVATE = 0600;

    /** Devices that never make their user wait, and that nobody else notices being read or written. */
    private static final Set<String> INERT_DEVICES =
            Set.of("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom");

    static boolean isInertDevice(Path realPath) {
        return INERT_DEVICES.contains(realPath.toString());
    }

    @Override
    public FileStatus stat(Path path) throws IOException {
        return statusOf(path, Files.readAttributes(path, BasicFileAttributes.class));
    }

    @Override
    public FileStatus lstat(Path path) throws IOException {
        return statusOf(path, Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
    }

    private static FileStatus statusOf(Path path, BasicFileAttributes file) throws IOException {
        FileStatus.Kind kind = FileStatus.Kind.SPECIAL;
        if (file.isSymbolicLink()) {
            kind = FileStatus.Kind.LINK;
        } else if (file.isDirectory()) {
            kind = FileStatus.Kind.DIRECTORY;
        } else if (file.isRegularFile()) {
            kind = FileStatus.Kind.REGULAR;
        }
        // Windows gives no key.
        Object identity = file.fileKey() != null ? file.fileKey() : path.toRealPath(LinkOption.NOFOLLOW_LINKS);
        return new FileStatus(kind, file.size(), file.lastModifiedTime().to(TimeUnit.SECONDS), identity);
    }

    @Override
    public boolean access(Path path, AccessMode mode) {
        return switch (mode) {
            case READ -> Files.isReadable(path);
            case WRITE -> Files.isWritable(path);
            case EXECUTE -> Files.isExecutable(path);
        };
    }

    @Override
    public Path realpath(Path path) throws IOException {
        return path.toRealPath();
    }

    @Override
    public List<Path> list(Path directory, Runnable pollInterrupt) throws IOException {
        // Java opens it before it looks, and would wait at a pipe.
        if (!stat(directory).isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        List<Path> names = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) {
                pollInterrupt.run();
                names.add(entry.getFileName());
            }
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return names;
    }

    @Override
    public OpenFile open(Path path, OpenMode mode, Runnable pollInterrupt) throws IOException {
        return !mode.isExclusive() && mayWait(path)
                ? SpecialFile.open(path, mode, pollInterrupt)
                : DiskFile.open(path, mode);
    }

    private boolean mayWait(Path path) {
        try {
            return stat(path).kind() == FileStatus.Kind.SPECIAL && !isInertDevice(path);
        } catch (IOException forOpenToReport) {
            return false;
        }
    }

    @Override
    public void createPrivate(Path path) throws IOException {
        Files.createFile(path, attributesFor(path, PRIVATE));
    }

    /** On Unix, Java takes the name away at once, so that not even a killed kernel leaves the file behind. */
    @Override
    public OpenFile openTemporary(Path path) throws IOException {
        Set<StandardOpenOption> options = EnumSet.of(
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        return new DiskFile(FileChannel.open(path, options, attributesFor(path, PRIVATE)));
    }

    @Override
    public void mkdir(Path path, int permissions) throws IOException {
        Files.createDirectory(path, attributesFor(path, permissions));
    }

    @Override
    public void rmdir(Path path) throws IOException {
        if (!lstat(path).isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        Files.delete(path);
    }

    @Override
    public void unlink(Path path) throws IOException {
        if (lstat(path).isDirectory()) {
            throw Errno.IS_DIRECTORY.exception();
        }
        Files.delete(path);
    }

    @Override
    public void rename(Path source, Path target) throws IOException {
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void utime(Path path, long modified, long accessed) throws IOException {
        if (stat(path).kind() != FileStatus.Kind.SPECIAL) {
            Files.getFileAttributeView(path, BasicFileAttributeView.class)
                    .setTimes(
                            FileTime.from(modified, TimeUnit.SECONDS), FileTime.from(accessed, TimeUnit.SECONDS), null);
        } else if (!path.toFile().setLastModified(TimeUnit.SECONDS.toMillis(Math.max(0, modified)))) {
            // The view above opens the file, and would wait at a pipe.
            throw Errno.DENIED.exception();
        }
    }

    @Override
    public void copyPermissions(Path source, Path target) throws IOException {
        if (hasPermissions(source)) {
            Files.setPosixFilePermissions(target, Files.getPosixFilePermissions(source));
        }
    }

    @Override
    public RandomGenerator nameSource() {
        return new SecureRandom();
    }

    private static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static FileAttribute<?>[] attributesFor(Path path, int permissions) {
        if (!hasPermissions(path)) {
            return new FileAttribute<?>[0];
        }
        Set<PosixFilePermission> granted = EnumSet.noneOf(PosixFilePermission.class);
        int bit = 0400;
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((permissions & bit) != 0) {
                granted.add(permission);
            }
            bit >>= 1;
        }
        return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(granted)};
    }
}
