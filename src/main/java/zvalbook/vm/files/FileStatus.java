package zvalbook.vm.files;

/**
 * What {@code stat} tells of a file.
 *
 * @param modified in seconds since 1970
 * @param identity equal for all the names of one file, as an inode number is
 */
public record FileStatus(Kind kind, long size, long modified, Object identity) {
    /** Pipes, sockets and devices are special. */
    public enum Kind {
        REGULAR,
        DIRECTORY,
        LINK,
        SPECIAL
    }

    public boolean isRegular() {
        return kind == Kind.REGULAR;
    }

    public boolean isDirectory() {
        return kind == Kind.DIRECTORY;
    }

    public boolean isLink() {
        return kind == Kind.LINK;
    }
}
