package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Reads a {@link Stat} from the disk. */
final class DiskStats {
    private static final String ATTRIBUTES =
            "unix:dev,ino,mode,nlink,uid,gid,rdev,size,lastAccessTime,lastModifiedTime,ctime";

    /** Where Unix has a name for each open file of this process. */
    private static final String DESCRIPTORS = "/dev/fd";

    private DiskStats() {}

    static Stat of(Path path, LinkOption... options) throws IOException {
        if (!Disk.hasPermissions(path)) {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class, options);
            int mode = file.isSymbolicLink()
                    ? Stat.LINK | 0777
                    : file.isDirectory() ? Stat.DIRECTORY | 0777 : Stat.REGULAR | 0666;
            return new Stat(
                    0,
                    0,
                    mode,
                    1,
                    0,
                    0,
                    0,
                    file.size(),
                    number(file.lastAccessTime()),
                    number(file.lastModifiedTime()),
                    number(file.creationTime()),
                    -1,
                    -1);
        }
        Map<String, Object> file = Files.readAttributes(path, ATTRIBUTES, options);
        long mode = number(file.get("mode"));
        long size = number(file.get("size"));
        return new Stat(
                number(file.get("dev")),
                number(file.get("ino")),
                mode,
                number(file.get("nlink")),
                number(file.get("uid")),
                number(file.get("gid")),
                number(file.get("rdev")),
                size,
                number(file.get("lastAccessTime")),
                number(file.get("lastModifiedTime")),
                number(file.get("ctime")),
                Stat.BLOCK_BYTES,
                Stat.blocksFor(mode, size));
    }

    /** Java has no {@code fstat}. A file that has lost the name by which it was opened is found among the descriptors. */
    static Stat ofOpenFile(Path openedAs, Object identity) throws IOException {
        if (leadsTo(openedAs, identity)) {
            return of(openedAs);
        }
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(Path.of(DESCRIPTORS))) {
            for (Path descriptor : descriptors) {
                if (leadsTo(descriptor, identity)) {
                    return of(descriptor);
                }
            }
        }
        throw Errno.NO_SUCH_FILE.exception();
    }

    private static boolean leadsTo(Path path, Object identity) {
        try {
            return Disk.identityOf(path).equals(identity);
        } catch (IOException gone) {
            return false;
        }
    }

    private static long number(Object attribute) {
        return attribute instanceof FileTime time ? time.to(TimeUnit.SECONDS) : ((Number) attribute).longValue();
    }
}
