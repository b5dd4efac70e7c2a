package zvalbook.vm;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import zvalbook.vm.files.Disk;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.FilePaths;
import zvalbook.vm.files.FileStatus;
import zvalbook.vm.files.FileSystem;
import zvalbook.vm.files.LockTable;
import zvalbook.vm.files.OpenFile;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.files.Stat;
import zvalbook.vm.load.IncludedFile;

/**
 * One VM's view of the files: a working directory, and names as scripts write them, in Latin-1. Java's paths drop a
 * slash at the end of a name, by which a script asks for a directory, so that rule is kept here.
 */
public final class ProcessFiles {
    /** MAXPATHLEN, which counts the NUL at the end. */
    public static final int MAX_PATH_BYTES = 4096;

    private static final String FILE_SCHEME = "file://";
    private static final String LOCAL_HOST = "file://localhost";

    /** As many as PHP's, since a name's length shows in the bytes of its string. */
    private static final int RANDOM_LETTERS = 19;

    private final Vm vm;
    private final Settings settings;
    private final Runnable pollInterrupt;
    private final LockTable locks = new LockTable();
    private FileSystem system = new Disk();
    private IncludedFile.@Nullable Wrapped wrappedSources;
    private @Nullable String temporaryDirectory;

    /** Not a lambda, the first of which adds to the start-up of every script. */
    private record Poll(Vm vm) implements Runnable {
        @Override
        public void run() {
            vm.pollInterrupt();
        }
    }

    public ProcessFiles(Vm vm) {
        this.vm = vm;
        settings = vm.settings();
        pollInterrupt = new Poll(vm);
    }

    /** Puts another file system in the disk's place, before any code has run. */
    public void mount(FileSystem other) {
        system = other;
    }

    /** Null in a VM without the library. */
    public IncludedFile.@Nullable Wrapped wrappedSources() {
        return wrappedSources;
    }

    public void setWrappedSources(IncludedFile.Wrapped sources) {
        wrappedSources = sources;
    }

    public String workingDirectory() {
        return FilePaths.nameOf(settings.workingDirectory());
    }

    public void chdir(String name) throws IOException {
        Path path = pathOf(name);
        requireDirectory(system.stat(path));
        if (!system.access(path, AccessMode.EXECUTE)) {
            throw Errno.DENIED.exception();
        }
        settings.setWorkingDirectory(system.realpath(path));
    }

    public FileStatus stat(String name) throws IOException {
        FileStatus status = system.stat(pathOf(name));
        if (name.endsWith("/")) {
            requireDirectory(status);
        }
        return status;
    }

    public FileStatus lstat(String name) throws IOException {
        return name.endsWith("/") ? stat(name) : system.lstat(pathOf(name));
    }

    public Stat describe(String name, boolean followLastLink) throws IOException {
        if (name.endsWith("/")) {
            stat(name);
        }
        return system.describe(pathOf(name), followLastLink || name.endsWith("/"));
    }

    /** As {@link #stat}, with null for any failure. */
    public @Nullable FileStatus find(String name) {
        try {
            return stat(name);
        } catch (IOException e) {
            return null;
        }
    }

    public boolean isDirectory(String name) {
        FileStatus status = find(name);
        return status != null && status.isDirectory();
    }

    public boolean access(String name, AccessMode mode) {
        try {
            return (!name.endsWith("/") || isDirectory(name)) && system.access(pathOf(name), mode);
        } catch (IOException e) {
            return false;
        }
    }

    public String realpath(String name) throws IOException {
        if (name.endsWith("/")) {
            stat(name);
        }
        return FilePaths.nameOf(system.realpath(pathOf(name)));
    }

    /** Sorted, with "." and "..". */
    public List<String> list(String directory) throws IOException {
        List<String> names = new ArrayList<>(List.of(".", ".."));
        for (Path name : system.list(pathOf(directory), pollInterrupt)) {
            names.add(FilePaths.nameOf(name));
        }
        Collections.sort(names);
        return names;
    }

    /** Opens a file as a stream does, which reads the name by rules of its own. */
    public OpenFile open(String name, OpenMode mode) throws IOException {
        Path path = expandedPath(name);
        try {
            if (name.endsWith("/")) {
                refuseFile(path);
                if (mode.creates()) {
                    throw cannotCreateAt(path);
                }
            }
            return system.open(path, mode, pollInterrupt);
        } catch (IOException failure) {
            Errno errno = Errno.of(failure);
            // PHP's own walk meets these first, and has one error for all.
            throw errno == Errno.NOT_DIRECTORY || errno == Errno.LINK_LOOP ? Errno.NO_SUCH_FILE.exception() : failure;
        }
    }

    /** PHP's expand_filepath: where the system would stop at a missing directory, this lets ".." cancel it. */
    public String expand(String name) throws IOException {
        return FilePaths.nameOf(expandedPath(name)) + (name.endsWith("/") ? "/" : "");
    }

    private Path expandedPath(String name) throws IOException {
        Path whole = pathOf(name);
        Path path = whole.getRoot();
        for (Path part : whole) {
            String text = part.toString();
            if (text.equals("..")) {
                Path directory = refuseFile(path) ? system.realpath(path) : path;
                path = directory.getParent() == null ? directory : directory.getParent();
            } else if (text.equals(".")) {
                refuseFile(path);
            } else {
                path = path.resolve(part);
            }
        }
        return path;
    }

    /** Returns whether there is a directory at the path, and fails if there is anything else. */
    private boolean refuseFile(Path path) throws IOException {
        FileStatus status;
        try {
            status = system.stat(path);
        } catch (IOException failure) {
            if (Errno.of(failure) == Errno.NOT_DIRECTORY || Errno.of(failure) == Errno.LINK_LOOP) {
                throw Errno.NO_SUCH_FILE.exception();
            }
            return false;
        }
        if (!status.isDirectory()) {
            throw Errno.NO_SUCH_FILE.exception();
        }
        return true;
    }

    /** Makes an empty file, unless there is one. */
    public void create(String name) throws IOException {
        if (name.endsWith("/")) {
            throw cannotCreateAt(pathOf(name));
        }
        system.open(pathOf(name), OpenMode.KEEP, pollInterrupt).close();
    }

    /** The error for making a file under a name that ends in a slash. */
    private IOException cannotCreateAt(Path path) throws IOException {
        requireParent(path);
        return Errno.IS_DIRECTORY.exception();
    }

    private void requireParent(Path path) throws IOException {
        requireDirectory(system.stat(path.resolveSibling(".")));
    }

    public void mkdir(String name, int permissions) throws IOException {
        system.mkdir(pathOf(name), permissions);
    }

    /** With those above it. As in php_plain_files_mkdir, ".." cancels the name before it, even that of a link. */
    public void mkdirs(String name, int permissions) throws IOException {
        if (name.isEmpty()) {
            throw new IOException("Invalid path");
        }
        Path path = pathOf(name).normalize();
        List<Path> missing = new ArrayList<>(List.of(path));
        for (Path above = path.getParent();
                above != null && find(FilePaths.nameOf(above)) == null;
                above = above.getParent()) {
            missing.add(above);
        }
        for (int i = missing.size() - 1; i >= 0; i--) {
            try {
                system.mkdir(missing.get(i), permissions);
            } catch (IOException failure) {
                if (i == 0 || Errno.of(failure) != Errno.EXISTS) {
                    throw failure;
                }
            }
        }
    }

    public void rmdir(String name) throws IOException {
        system.rmdir(pathOf(name));
    }

    public void unlink(String name) throws IOException {
        if (name.endsWith("/")) {
            requireDirectory(system.lstat(pathOf(name)));
        }
        system.unlink(pathOf(name));
    }

    public void rename(String source, String target) throws IOException {
        Path from = pathOf(source);
        Path to = pathOf(target);
        if (source.endsWith("/") || target.endsWith("/")) {
            requireParent(to);
            requireDirectory(system.lstat(from));
        }
        Path moved = system.lstat(from).isDirectory() ? system.realpath(from) : null;
        Path destination = moved == null || to.getFileName() == null
                ? to
                : system.realpath(to.resolveSibling(".")).resolve(to.getFileName());
        system.rename(from, to);
        // A process keeps its directory, whatever that is called by now.
        Path here = settings.workingDirectory();
        if (moved != null && here.startsWith(moved)) {
            settings.setWorkingDirectory(destination.resolve(moved.relativize(here)));
        }
    }

    public void utime(String name, long modified, long accessed) throws IOException {
        system.utime(pathOf(name), modified, accessed);
    }

    public void chmod(String name, int permissions) throws IOException {
        if (name.endsWith("/")) {
            stat(name);
        }
        system.chmod(pathOf(name), permissions);
    }

    public int umask() {
        return system.umask();
    }

    public void setUmask(int mask) {
        system.setUmask(mask & 0777);
    }

    public void link(String existing, String name) throws IOException {
        system.link(pathOf(existing), pathOf(name));
    }

    public void symlink(String target, String name) throws IOException {
        pathOf(target);
        system.symlink(FilePaths.unresolved(target), pathOf(name));
    }

    public String readlink(String name) throws IOException {
        if (name.endsWith("/")) {
            stat(name);
            throw Errno.INVALID.exception();
        }
        return FilePaths.nameOf(system.readlink(pathOf(name)));
    }

    public LockTable locks() {
        return locks;
    }

    /** php_get_temporary_directory, which reads TMPDIR only the first time. */
    public String temporaryDirectory() {
        if (temporaryDirectory == null) {
            String chosen = ProcessEnvironment.of(vm).get("TMPDIR");
            String name = chosen == null || chosen.isEmpty()
                    ? FilePaths.nameOf(Path.of(System.getProperty("java.io.tmpdir")))
                    : chosen.substring(0, chosen.length() - (chosen.endsWith("/") ? 1 : 0));
            vm.records().keepText(EngineRecords.Kind.TEMPORARY_DIRECTORY, name.length());
            temporaryDirectory = name;
        }
        return temporaryDirectory;
    }

    /** A name for a temporary file, which nobody else is likely to have. */
    public String uniqueName(String directory, String prefix) throws IOException {
        RandomGenerator random = system.nameSource();
        StringBuilder name = new StringBuilder(prefix);
        for (int i = 0; i < RANDOM_LETTERS; i++) {
            name.append(Character.forDigit(random.nextInt(Character.MAX_RADIX), Character.MAX_RADIX));
        }
        String place = realpath(directory);
        return (place.endsWith("/") ? place : place + "/") + name;
    }

    public void createPrivate(String name) throws IOException {
        system.createPrivate(pathOf(name));
    }

    public OpenFile openTemporary(String name) throws IOException {
        return system.openTemporary(pathOf(name));
    }

    private static void requireDirectory(FileStatus status) throws IOException {
        if (!status.isDirectory()) {
            throw Errno.NOT_DIRECTORY.exception();
        }
    }

    public static boolean isAbsolute(String name) {
        return isLocalUrl(name) || new File(name).isAbsolute();
    }

    /** Whether the name is a {@code file://} URL for this machine, which is as good as its path. */
    public static boolean isLocalUrl(String name) {
        return startOfPath(name) > 0;
    }

    private static int startOfPath(String name) {
        for (String start : List.of(FILE_SCHEME, LOCAL_HOST)) {
            if (name.regionMatches(true, 0, start, 0, start.length()) && name.startsWith("/", start.length())) {
                return start.length();
            }
        }
        return 0;
    }

    private Path pathOf(String name) throws IOException {
        if (name.isEmpty() || name.indexOf('\0') >= 0) {
            throw Errno.NO_SUCH_FILE.exception();
        }
        if (name.length() >= MAX_PATH_BYTES) {
            throw Errno.NAME_TOO_LONG.exception();
        }
        try {
            return FilePaths.resolve(settings.workingDirectory(), name.substring(startOfPath(name)));
        } catch (InvalidPathException e) {
            throw new IOException(e.getReason(), e);
        }
    }
}
