package zvalbook.vm.files;

import java.util.List;

/** A whole {@code struct stat}, in the order of PHP's {@code stat()}. The times are in seconds since 1970. */
public record Stat(
        long device,
        long inode,
        long mode,
        long links,
        long owner,
        long group,
        long specialDevice,
        long size,
        long accessed,
        long modified,
        long changed,
        long blockSize,
        long blocks) {
    public static final List<String> FIELDS = List.of(
            "dev", "ino", "mode", "nlink", "uid", "gid", "rdev", "size", "atime", "mtime", "ctime", "blksize",
            "blocks");

    public static final int TYPE_BITS = 0170000;
    public static final int PERMISSION_BITS = 07777;
    public static final int PIPE = 0010000;
    public static final int CHARACTER_DEVICE = 0020000;
    public static final int DIRECTORY = 0040000;
    public static final int BLOCK_DEVICE = 0060000;
    public static final int REGULAR = 0100000;
    public static final int LINK = 0120000;
    public static final int SOCKET = 0140000;

    /** Java does not tell a file's block size or its blocks. This is what most file systems have. */
    public static final int BLOCK_BYTES = 4096;

    private static final int SECTOR_BYTES = 512;

    /** From the values of {@link #FIELDS}. */
    public static Stat of(long... f) {
        return new Stat(f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11], f[12]);
    }

    /** The sectors of a file without holes. A link's target fits in its inode. */
    static long blocksFor(long mode, long size) {
        return (mode & TYPE_BITS) == LINK ? 0 : (size + BLOCK_BYTES - 1) / BLOCK_BYTES * (BLOCK_BYTES / SECTOR_BYTES);
    }

    public long[] values() {
        return new long[] {
            device,
            inode,
            mode,
            links,
            owner,
            group,
            specialDevice,
            size,
            accessed,
            modified,
            changed,
            blockSize,
            blocks
        };
    }

    public int type() {
        return (int) mode & TYPE_BITS;
    }
}
