package zvalbook.vm.files;

import java.io.IOException;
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

    /** Of one that was made in the overlay. The disk knows those of the others. */
    final int permissions;

    /** The names of a directory that have been looked up or changed. An empty one has been removed. */
    final Map<Path, Optional<Inode>> entries = new HashMap<>(0);

    final OverlayBytes contents;

    long modified;

    Inode(FileStatus status, Path origin, PagePool pool) {
        this.kind = status.kind();
        this.origin = origin;
        this.permissions = 0;
        this.contents = new OverlayBytes(origin, status.size(), pool);
        this.modified = status.modified();
    }

    Inode(FileStatus.Kind kind, int permissions, long size, PagePool pool) {
        this.kind = kind;
        this.origin = null;
        this.permissions = permissions;
        this.contents = new OverlayBytes(null, size, pool);
        this.modified = Instant.now().getEpochSecond();
    }

    boolean isDirectory() {
        return kind == FileStatus.Kind.DIRECTORY;
    }

    FileStatus status() {
        return new FileStatus(kind, contents.size(), modified, this);
    }

    void touch() {
        modified = Instant.now().getEpochSecond();
    }

    /** Gives a name of this directory to a file, or with null takes it away. */
    void bind(Path name, @Nullable Inode file) {
        entries.put(name, Optional.ofNullable(file));
        touch();
    }

    /** It has lost a name. One from the disk may have others, as hard links, and so keeps its pages. */
    void unlinked() throws IOException {
        if (origin == null) {
            contents.release();
        }
    }
}
