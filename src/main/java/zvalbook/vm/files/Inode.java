package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file, directory or link of an {@link Overlay}, whatever its names are by now. */
final class Inode {
    final FileStatus.Kind kind;

    /** Where it is on the disk; null if it was made in the overlay. */
    final @Nullable Path origin;

    /** Null while they are those that the disk has for it. */
    @Nullable
    Integer permissions;

    /** Of a link that was made in the overlay. */
    @Nullable
    Path target;

    /** How many names it has gained in the overlay, less those that it has lost. */
    private int addedNames;

    /** Its owner, its number and the rest, before any change. For one from the disk, read when first needed. */
    private @Nullable Stat initial;

    private @Nullable Long accessed;
    private @Nullable Long changed;

    /** The names of a directory that have been looked up or changed. An empty one has been removed. */
    final Map<Path, Optional<Inode>> entries = new HashMap<>(0);

    final OverlayBytes contents;

    long modified;

    Inode(FileStatus status, Path origin, PagePool pool) {
        this.kind = status.kind();
        this.origin = origin;

        this.contents = new OverlayBytes(origin, status.size(), pool);
        this.modified = status.modified();
    }

    Inode(FileStatus.Kind kind, Stat initial, PagePool pool) {
        this.kind = kind;
        this.origin = null;
        this.initial = initial;
        this.permissions = (int) initial.mode() & Stat.PERMISSION_BITS;
        this.contents = new OverlayBytes(null, initial.size(), pool);
        this.modified = initial.modified();
    }

    Stat describe() throws IOException {
        if (initial == null) {
            initial = DiskStats.of(origin, LinkOption.NOFOLLOW_LINKS);
        }
        long mode = permissions == null ? initial.mode() : initial.type() | permissions;
        return new Stat(
                initial.device(),
                initial.inode(),
                mode,
                initial.links() + addedNames,
                initial.owner(),
                initial.group(),
                initial.specialDevice(),
                contents.size(),
                accessed == null ? initial.accessed() : accessed,
                modified,
                changed == null ? initial.changed() : changed,
                initial.blockSize(),
                Stat.blocksFor(mode, contents.size()));
    }

    Path linkTarget() throws IOException {
        return target != null ? target : Files.readSymbolicLink(origin);
    }

    void setTimes(long newModified, long newAccessed) {
        modified = newModified;
        accessed = newAccessed;
        changed = Instant.now().getEpochSecond();
    }

    void chmod(int newPermissions) {
        permissions = newPermissions & Stat.PERMISSION_BITS;
        changed = Instant.now().getEpochSecond();
    }

    void linked() {
        addedNames++;
        if (origin == null) {
            contents.retain();
        }
    }

    boolean isDirectory() {
        return kind == FileStatus.Kind.DIRECTORY;
    }

    FileStatus status() {
        return new FileStatus(kind, contents.size(), modified, this);
    }

    void touch() {
        modified = Instant.now().getEpochSecond();
        changed = modified;
    }

    /** Gives a name of this directory to a file, or with null takes it away. */
    void bind(Path name, @Nullable Inode file) {
        entries.put(name, Optional.ofNullable(file));
        touch();
    }

    /** It has lost a name. One from the disk may have others, as hard links, and so keeps its pages. */
    void unlinked() throws IOException {
        addedNames--;
        if (origin == null) {
            contents.release();
        }
    }
}
