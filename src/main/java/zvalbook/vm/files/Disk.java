package zvalbook.vm.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
import org.jspecify.annotations.Nullable;

/** The machine's own files. */
public final class Disk implements FileSystem {
    private static final int PRIVATE = 0600;
    private static final int ORDINARY = 0666;
    private static final int USUAL_UMASK = 022;
    private static final String UMASK_FIELD = "Umask:";

    /** Devices that never make their user wait, and that nobody else notices being read or written. */
    private static final Set<String> INERT_DEVICES =
            Set.of("/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom");

    /** Null while the process's own applies. Java cannot change that, so another is applied to each new file. */
    private @Nullable Integer umask;

    static Object identityOf(Path path) throws IOException {
        return statusOf(path, Files.readAttributes(path, BasicFileAttributes.class))
                .identity();
    }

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
    public Stat describe(Path path, boolean followLastLink) throws IOException {
        return followLastLink ? DiskStats.of(path) : DiskStats.of(path, LinkOption.NOFOLLOW_LINKS);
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
        if (!mode.isExclusive() && mayWait(path)) {
            return SpecialFile.open(path, mode, pollInterrupt);
        }
        if (umask == null || !mode.creates() || Files.exists(path)) {
            return DiskFile.open(path, mode);
        }
        DiskFile file = DiskFile.open(path, mode, attributesFor(path, ORDINARY & ~umask));
        applyUmask(path, ORDINARY);
        return file;
    }

    /** Gives a new file the permissions that the process's own mask may have kept from it. */
    private void applyUmask(Path path, int permissions) {
        try {
            if (umask != null) {
                chmod(path, ((int) DiskStats.of(path).mode() & ~0777) | (permissions & ~umask));
            }
        } catch (IOException ignored) {
            // A file system without permissions has made the file all the same.
        }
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

    /** The name is taken away at once, so that not even a killed kernel leaves the file behind. */
    @Override
    public OpenFile openTemporary(Path path) throws IOException {
        DiskFile file = DiskFile.open(path, new OpenMode("x+"), attributesFor(path, PRIVATE));
        Files.delete(path);
        return file;
    }

    @Override
    public void mkdir(Path path, int permissions) throws IOException {
        Files.createDirectory(path, attributesFor(path, umask == null ? permissions : permissions & ~umask));
        applyUmask(path, permissions & 01777);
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
    public void chmod(Path path, int permissions) throws IOException {
        if (hasPermissions(path)) {
            Files.setAttribute(path, "unix:mode", permissions & Stat.PERMISSION_BITS);
        }
    }

    @Override
    public int umask() {
        return umask != null ? umask : umaskOfProcess();
    }

    /** Only Linux tells it. */
    private static int umaskOfProcess() {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/self/status"), StandardCharsets.ISO_8859_1)) {
                if (line.startsWith(UMASK_FIELD)) {
                    return Integer.parseInt(line.substring(UMASK_FIELD.length()).strip(), 8);
                }
            }
            return USUAL_UMASK;
        } catch (IOException notLinux) {
            return USUAL_UMASK;
        }
    }

    @Override
    public void setUmask(int mask) {
        umask = mask;
    }

    @Override
    public void link(Path existing, Path name) throws IOException {
        Files.createLink(name, existing);
    }

    @Override
    public void symlink(Path target, Path name) throws IOException {
        Files.createSymbolicLink(name, target);
    }

    @Override
    public Path readlink(Path path) throws IOException {
        return Files.readSymbolicLink(path);
    }

    @Override
    public RandomGenerator nameSource() {
        return new SecureRandom();
    }

    static boolean hasPermissions(Path path) {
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
