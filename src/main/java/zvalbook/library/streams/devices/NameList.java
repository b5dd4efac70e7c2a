package zvalbook.library.streams.devices;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.vm.ProcessFiles;

/** The device of a directory on the disk, or of a pattern's matches. The names come sorted, on every machine. */
public final class NameList implements Device.Listing {
    private static final int GLOB_STATE_BYTES = 224;

    private final Supplier<List<String>> again;
    private final @Nullable String pattern;
    private @Nullable List<String> names;
    private int next;
    private String directory = "";

    private NameList(List<String> names, Supplier<List<String>> again, @Nullable String pattern) {
        this.names = names;
        this.again = again;
        this.pattern = pattern;
    }

    public static NameList ofDirectory(ProcessFiles files, String name) throws IOException {
        List<String> names = files.list(name);
        String path = files.realpath(name);
        return new NameList(names, () -> listOrNothing(files, path), null);
    }

    private static List<String> listOrNothing(ProcessFiles files, String path) {
        try {
            return files.list(path);
        } catch (IOException removed) {
            return List.of();
        }
    }

    public static NameList ofMatches(String pattern, List<String> paths) {
        return new NameList(paths, () -> paths, pattern);
    }

    public boolean isOfPattern() {
        return pattern != null;
    }

    public int count() {
        return names().size();
    }

    /** The directory of the match that was read last. */
    public String directory() {
        return directory;
    }

    private List<String> names() {
        if (names == null) {
            names = again.get();
        }
        return names;
    }

    @Override
    public Kind kind() {
        return pattern == null ? new Kind("dir", 0, false) : new Kind("glob", GLOB_STATE_BYTES, false);
    }

    @Override
    public @Nullable String next(Stream stream) {
        if (next == count()) {
            directory = "";
            if (pattern == null) {
                stream.markEnd();
            }
            return null;
        }
        String name = names.get(next++);
        int slash = name.lastIndexOf('/');
        directory = name.substring(0, slash == 0 ? 1 : Math.max(slash, 0));
        return name.substring(slash + 1);
    }

    @Override
    public void rewind() {
        names = null;
        next = 0;
        directory = "";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addState(next);
    }
}
