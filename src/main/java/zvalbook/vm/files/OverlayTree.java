package zvalbook.vm.files;

import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names of an {@link Overlay}: a tree that is read from the disk as far as it is walked, and then changes alone. */
final class OverlayTree {
    /** Linux's limits. */
    private static final int MAX_LINKS = 40;

    private static final int MAX_NAME_BYTES = 255;

    final User user = User.current();

    private final Disk disk = new Disk();
    private final PagePool pool;

    /** By identity, so that hard links lead to one file. */
    private final Map<Object, Inode> known = new HashMap<>();

    /**
     * Where a walk has arrived.
     *
     * @param path without links or dots
     * @param parent null at the root
     * @param file null if the directory has no such name
     */
    record Place(
            Path path, @Nullable Place parent, @Nullable Inode file) {
        Inode existing() throws IOException {
            if (file == null) {
                throw Errno.NO_SUCH_FILE.exception();
            }
            return file;
        }

        void bind(@Nullable Inode other) {
            parent.file.bind(path.getFileName(), other);
        }
    }

    OverlayTree(PagePool pool) {
        this.pool = pool;
    }

    /** Resolves a path as the system would. Only its last name may be missing. */
    Place walk(Path path, boolean followLastLink) throws IOException {
        Place place = rootOf(path);
        Deque<Path> names = new ArrayDeque<>();
        path.forEach(names::add);
        int links = 0;
        while (!names.isEmpty()) {
            Place next = step(place, names.pop());
            if (next.file == null || next.file.kind != FileStatus.Kind.LINK || (names.isEmpty() && !followLastLink)) {
                place = next;
                continue;
            }
            if (++links > MAX_LINKS) {
                throw Errno.LINK_LOOP.exception();
            }
            Path target = next.file.linkTarget();
            place = target.isAbsolute() ? rootOf(target) : place;
            pushTarget(target, names);
        }
        return place;
    }

    /** Java leaves a link's target as it was written, with any doubled or final slash. */
    private static void pushTarget(Path target, Deque<Path> names) {
        if (target.toString().endsWith("/")) {
            names.push(Path.of("."));
        }
        Path tidy = FilePaths.resolve(target.toAbsolutePath().getRoot(), FilePaths.nameOf(target));
        for (int i = tidy.getNameCount() - 1; i >= 0; i--) {
            names.push(tidy.getName(i));
        }
    }

    private Place rootOf(Path path) throws IOException {
        return new Place(path.getRoot(), null, load(path.getRoot()));
    }

    private Place step(Place from, Path name) throws IOException {
        Inode directory = from.existing();
        if (!directory.isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
        if (!permits(directory, AccessMode.EXECUTE)) {
            throw Errno.DENIED.exception();
        }
        return switch (name.toString()) {
            case "." -> from;
            case ".." -> from.parent == null ? from : from.parent;
            default -> new Place(from.path.resolve(name), from, lookUp(directory, name));
        };
    }

    private @Nullable Inode lookUp(Inode directory, Path name) throws IOException {
        Optional<Inode> entry = directory.entries.get(name);
        if (entry != null) {
            return entry.orElse(null);
        }
        if (FilePaths.nameOf(name).length() > MAX_NAME_BYTES) {
            throw Errno.NAME_TOO_LONG.exception();
        }
        Inode file = directory.origin == null ? null : load(directory.origin.resolve(name));
        if (file != null) {
            directory.entries.put(name, Optional.of(file));
        }
        return file;
    }

    private @Nullable Inode load(Path origin) throws IOException {
        try {
            FileStatus status = disk.lstat(origin);
            return known.computeIfAbsent(status.identity(), identity -> new Inode(status, origin, pool));
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    List<Path> namesIn(Inode directory, Runnable pollInterrupt) throws IOException {
        Set<Path> names = new HashSet<>();
        if (directory.origin != null) {
            names.addAll(disk.list(directory.origin, pollInterrupt));
        }
        directory.entries.forEach((name, entry) -> {
            if (entry.isPresent()) {
                names.add(name);
            } else {
                names.remove(name);
            }
        });
        return new ArrayList<>(names);
    }

    boolean permits(Inode file, AccessMode mode) {
        if (file.permissions == null) {
            return disk.access(file.origin, mode);
        }
        if (user.id() == 0) {
            return mode != AccessMode.EXECUTE || file.isDirectory() || (file.permissions & 0111) != 0;
        }
        int ownerBit =
                switch (mode) {
                    case READ -> 0400;
                    case WRITE -> 0200;
                    case EXECUTE -> 0100;
                };
        return (file.permissions & ownerBit) != 0;
    }
}
