package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The system calls on files, with POSIX's rules and {@link Errno errors}. Paths are absolute, and may have links,
 * {@code .} and {@code ..} in them. What may take long calls {@code pollInterrupt} now and then.
 */
public interface FileSystem {
    FileStatus stat(Path path) throws IOException;

    /** As {@link #stat}, but of a link itself. */
    FileStatus lstat(Path path) throws IOException;

    /** All that {@code stat} or {@code lstat} tells, which costs more. */
    Stat describe(Path path, boolean followLastLink) throws IOException;

    boolean access(Path path, AccessMode mode);

    Path realpath(Path path) throws IOException;

    /** The names in a directory, in any order, without {@code .} and {@code ..}. */
    List<Path> list(Path directory, Runnable pollInterrupt) throws IOException;

    OpenFile open(Path path, OpenMode mode, Runnable pollInterrupt) throws IOException;

    /** Makes a new, empty file that only its owner may use. */
    void createPrivate(Path path) throws IOException;

    /** As {@link #createPrivate}, for a file that is open to read and write, and goes when it is closed. */
    OpenFile openTemporary(Path path) throws IOException;

    void mkdir(Path path, int permissions) throws IOException;

    void rmdir(Path path) throws IOException;

    void unlink(Path path) throws IOException;

    void rename(Path source, Path target) throws IOException;

    /** The times are in seconds since 1970. */
    void utime(Path path, long modified, long accessed) throws IOException;

    void chmod(Path path, int permissions) throws IOException;

    /** The permissions that new files and directories are not given. */
    int umask();

    void setUmask(int mask);

    /** Gives an existing file another name. */
    void link(Path existing, Path name) throws IOException;

    /** The target is kept as it is written, and may be relative. */
    void symlink(Path target, Path name) throws IOException;

    Path readlink(Path path) throws IOException;

    /** Where the names of temporary files come from. */
    RandomGenerator nameSource();
}
