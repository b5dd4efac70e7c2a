package zvalbook.vm.files;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import zvalbook.vm.files.OverlayTree.Place;

/** The disk's files, with changes that only its user sees and that end when it is closed. */
public final class Overlay implements FileSystem, Closeable {
    private static final int ORDINARY = 0666;
    private static final int PRIVATE = 0600;

    /** What most of Linux's file systems give as the size of a small directory. */
    private static final int DIRECTORY_BYTES = 4096;

    /** Above the numbers that a disk gives. */
    private static final long FIRST_INODE = 1L << 48;

    private final PagePool pool = new PagePool();
    private final OverlayTree tree = new OverlayTree(pool);

    /** Seeded, so that two runs of one cell can be compared. */
    private final Random names = new Random(0);

    private int umask = new Disk().umask();
    private long lastInode = FIRST_INODE;
    private boolean changed;
    private boolean refusedSpecialFile;

    /** Whether the disk would have been changed. */
    public boolean hasChanges() {
        return changed;
    }

    /** The changes stay, but {@link #hasChanges} tells only of later ones. */
    public void forgetChanges() {
        changed = false;
    }

    /** Whether a pipe or a device was asked for, of which there can be no private copy. */
    public boolean hasRefusedSpecialFile() {
        return refusedSpecialFile;
    }

    @Override
    public FileStatus stat(Path path) throws IOException {
        return tree.walk(path, true).existing().status();
    }

    @Override
    public FileStatus lstat(Path path) throws IOException {
        return tree.walk(path, false).existing().status();
    }

    @Override
    public Stat describe(Path path, boolean followLastLink) throws IOException {
        return tree.walk(path, followLastLink).existing().describe();
    }

    @Override
    public boolean access(Path path, AccessMode mode) {
        try {
            return tree.permits(tree.walk(path, true).existing(), mode);
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public Path realpath(Path path) throws IOException {
        Place place = tree.walk(path, true);
        place.existing();
        return place.path();
    }

    @Override
    public List<Path> list(Path directory, Runnable pollInterrupt) throws IOException {
        Inode file = tree.walk(directory, true).existing();
        if (!file.isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        require(file, AccessMode.READ);
        return tree.namesIn(file, pollInterrupt);
    }

    @Override
    public OpenFile open(Path path, OpenMode mode, Runnable pollInterrupt) throws IOException {
        Place place = tree.walk(path, !mode.isExclusive());
        if (mode.isExclusive() || (place.file() == null && mode.creates())) {
            return new OverlayFile(create(place, FileStatus.Kind.REGULAR, ORDINARY & ~umask, 0), mode.appends());
        }
        Inode file = place.existing();
        if (file.kind == FileStatus.Kind.SPECIAL) {
            return openDevice(file.origin, mode);
        }
        if (mode.writes()) {
            if (file.isDirectory()) {
                throw Errno.IS_DIRECTORY.exception();
            }
            require(file, AccessMode.WRITE);
            changed = true;
        }
        if (mode.reads()) {
            require(file, AccessMode.READ);
        }
        OverlayFile opened = new OverlayFile(file, mode.appends());
        if (mode.truncates()) {
            opened.truncate(0, pollInterrupt);
        }
        return opened;
    }

    /** Even to read a pipe changes it. */
    private OpenFile openDevice(Path origin, OpenMode mode) throws IOException {
        if (Disk.isInertDevice(origin)) {
            return DiskFile.open(origin, mode);
        }
        refusedSpecialFile = true;
        throw new IOException("zvalbook cannot make a private copy of a pipe or a device");
    }

    @Override
    public void createPrivate(Path path) throws IOException {
        create(tree.walk(path, false), FileStatus.Kind.REGULAR, PRIVATE, 0);
    }

    @Override
    public OpenFile openTemporary(Path path) throws IOException {
        Inode file = newInode(FileStatus.Kind.REGULAR, PRIVATE, 0, 0);
        OpenFile opened = new OverlayFile(file, false);
        file.unlinked();
        return opened;
    }

    @Override
    public void mkdir(Path path, int permissions) throws IOException {
        create(tree.walk(path, false), FileStatus.Kind.DIRECTORY, permissions & ~umask & 01777, DIRECTORY_BYTES);
    }

    private Inode create(Place place, FileStatus.Kind kind, int permissions, long size) throws IOException {
        requireFree(place);
        Inode file = newInode(
                kind, permissions, size, place.parent().file().describe().device());
        place.bind(file);
        changed = true;
        return file;
    }

    private void requireFree(Place place) throws IOException {
        if (place.file() != null) {
            throw Errno.EXISTS.exception();
        }
        require(place.parent().file(), AccessMode.WRITE);
    }

    private Inode newInode(FileStatus.Kind kind, int permissions, long size, long device) {
        int type =
                switch (kind) {
                    case DIRECTORY -> Stat.DIRECTORY;
                    case LINK -> Stat.LINK;
                    case REGULAR, SPECIAL -> Stat.REGULAR;
                };
        long now = Instant.now().getEpochSecond();
        return new Inode(
                kind,
                new Stat(
                        device,
                        ++lastInode,
                        type | permissions,
                        type == Stat.DIRECTORY ? 2 : 1,
                        tree.user.id(),
                        tree.user.group(),
                        0,
                        size,
                        now,
                        now,
                        now,
                        Stat.BLOCK_BYTES,
                        0),
                pool);
    }

    @Override
    public void link(Path existing, Path name) throws IOException {
        Inode file = tree.walk(existing, false).existing();
        Place place = tree.walk(name, false);
        requireFree(place);
        if (file.isDirectory()) {
            throw Errno.NOT_PERMITTED.exception();
        }
        file.linked();
        place.bind(file);
        changed = true;
    }

    @Override
    public void symlink(Path target, Path name) throws IOException {
        create(
                        tree.walk(name, false),
                        FileStatus.Kind.LINK,
                        0777,
                        FilePaths.nameOf(target).length())
                .target = target;
    }

    @Override
    public Path readlink(Path path) throws IOException {
        Inode file = tree.walk(path, false).existing();
        if (file.kind != FileStatus.Kind.LINK) {
            throw Errno.INVALID.exception();
        }
        return file.linkTarget();
    }

    @Override
    public void rmdir(Path path) throws IOException {
        Place place = tree.walk(path, false);
        if (!place.existing().isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        if (!endsInName(path)) {
            throw (path.endsWith(".") ? Errno.INVALID : Errno.NOT_EMPTY).exception();
        }
        requireEmpty(place.file());
        remove(place);
    }

    @Override
    public void unlink(Path path) throws IOException {
        Place place = tree.walk(path, false);
        if (place.existing().isDirectory()) {
            throw Errno.IS_DIRECTORY.exception();
        }
        remove(place);
    }

    private void remove(Place place) throws IOException {
        require(place.parent().file(), AccessMode.WRITE);
        place.bind(null);
        place.file().unlinked();
        changed = true;
    }

    @Override
    public void rename(Path source, Path target) throws IOException {
        Place from = tree.walk(source, false);
        Place to = tree.walk(target, false);
        if (!endsInName(source) || !endsInName(target)) {
            throw Errno.BUSY.exception();
        }
        Inode file = from.existing();
        if (file.equals(to.file())) {
            return;
        }
        if (to.path().startsWith(from.path())) {
            throw Errno.INVALID.exception();
        }
        if (from.path().startsWith(to.path())) {
            throw Errno.NOT_EMPTY.exception();
        }
        require(from.parent().file(), AccessMode.WRITE);
        require(to.parent().file(), AccessMode.WRITE);
        if (to.file() != null) {
            if (to.file().isDirectory() != file.isDirectory()) {
                throw (file.isDirectory() ? Errno.NOT_DIRECTORY : Errno.IS_DIRECTORY).exception();
            }
            requireEmpty(to.file());
            remove(to);
        }
        from.bind(null);
        to.bind(file);
        changed = true;
    }

    @Override
    public void utime(Path path, long modified, long accessed) throws IOException {
        Inode file = tree.walk(path, true).existing();
        require(file, AccessMode.WRITE);
        file.setTimes(modified, accessed);
        changed = true;
    }

    @Override
    public void chmod(Path path, int permissions) throws IOException {
        Inode file = tree.walk(path, true).existing();
        if (tree.user.id() != 0 && tree.user.id() != file.describe().owner()) {
            throw Errno.NOT_PERMITTED.exception();
        }
        file.chmod(permissions);
        changed = true;
    }

    @Override
    public int umask() {
        return umask;
    }

    @Override
    public void setUmask(int mask) {
        umask = mask;
    }

    @Override
    public RandomGenerator nameSource() {
        return names;
    }

    @Override
    public void close() throws IOException {
        pool.close();
    }

    private static boolean endsInName(Path path) {
        return path.getFileName() != null && !path.endsWith(".") && !path.endsWith("..");
    }

    private void requireEmpty(Inode file) throws IOException {
        if (file.isDirectory() && !tree.namesIn(file, () -> {}).isEmpty()) {
            throw Errno.NOT_EMPTY.exception();
        }
    }

    private void require(Inode file, AccessMode mode) throws IOException {
        if (!tree.permits(file, mode)) {
            throw Errno.DENIED.exception();
        }
    }
}
