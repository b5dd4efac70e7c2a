package zvalbook.library.streams.wrappers;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.support.Ascii;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;

/** One VM's table of schemes. */
public final class Wrappers implements LibraryState {
    private static final String FILE = "file";
    private static final String LOCAL_HOST = "localhost/";
    private static final PhpString LABEL = PhpString.permanent("table of stream wrappers");
    private static final PhpString FACTORY = PhpString.permanent("stream wrapper");

    /** A wrapper, and the name as that is to get it. */
    public record Located(Wrapper wrapper, String name) {
        public boolean isPlainFile() {
            return wrapper instanceof PlainFiles;
        }
    }

    private final Streams streams;
    private final Map<String, Wrapper> originals = new LinkedHashMap<>();
    private final Map<String, Wrapper> current;

    /** The schemes as keys. The engine copies its table to the heap for the first change. */
    private @Nullable PhpArray schemes;

    private Wrappers(Streams streams) {
        this.streams = streams;
        for (String scheme : List.of(
                "https",
                "ftps",
                "compress.zlib",
                "compress.bzip2",
                "php",
                FILE,
                "glob",
                "data",
                "http",
                "ftp",
                "phar",
                "zip")) {
            originals.put(
                    scheme,
                    switch (scheme) {
                        case "php" -> new PhpStreams();
                        case FILE -> new PlainFiles();
                        case "glob" -> new GlobWrapper();
                        case "data" -> new DataUrl();
                        default -> new UnsupportedWrapper(scheme);
                    });
        }
        current = new LinkedHashMap<>(originals);
    }

    public static Wrappers of(Vm vm) {
        return vm.state(Wrappers.class, new Initial(Streams.of(vm)));
    }

    /** Not a lambda, the first of which adds to the start-up of a script that includes another. */
    private record Initial(Streams streams) implements Supplier<Wrappers> {
        @Override
        public Wrappers get() {
            return new Wrappers(streams);
        }
    }

    /** Empty if the name is no URL. */
    public static String schemeOf(String name) {
        int end = 0;
        while (end < name.length() && isSchemeLetter(name.charAt(end))) {
            end++;
        }
        return end > 1 && (name.startsWith("://", end) || name.startsWith("data:")) ? name.substring(0, end) : "";
    }

    static boolean isSchemeLetter(int letter) {
        return Ascii.isLetterOrDigit(letter) || letter == '+' || letter == '-' || letter == '.';
    }

    /** Whether a name without a scheme is still a file's. */
    boolean hasPlainFiles() {
        return current.get(FILE) instanceof PlainFiles;
    }

    /** The wrapper of a scheme, in any case. */
    public @Nullable Wrapper find(String scheme) {
        return current.getOrDefault(scheme, current.get(scheme.toLowerCase(Locale.ROOT)));
    }

    /** php_stream_locate_url_wrapper. A scheme that nobody has is part of a path. */
    public @Nullable Located locate(String name, boolean reports) {
        String scheme = schemeOf(name);
        Wrapper wrapper = scheme.isEmpty() ? null : find(scheme);
        if (wrapper == null && !scheme.isEmpty()) {
            streams.warn("Unable to find the wrapper \"" + scheme
                    + "\" - did you forget to enable it when you configured PHP?");
        } else if (wrapper != null && !scheme.equalsIgnoreCase(FILE)) {
            return new Located(wrapper, name);
        }
        String path = wrapper == null ? name : name.substring("file://".length());
        if (wrapper != null && path.regionMatches(true, 0, LOCAL_HOST, 0, LOCAL_HOST.length())) {
            path = path.substring(LOCAL_HOST.length() - 1);
        }
        boolean isRemote = wrapper != null && !path.isEmpty() && !path.startsWith("/");
        if (!isRemote && current.containsKey(FILE)) {
            return new Located(current.get(FILE), wrapper != null && path.isEmpty() ? "/" : path);
        }
        if (reports) {
            streams.warn(
                    isRemote
                            ? "Remote host file access not supported, " + name
                            : "file:// wrapper is disabled in the server configuration");
        }
        return null;
    }

    boolean has(String scheme) {
        return current.containsKey(scheme);
    }

    boolean isOriginal(String scheme) {
        return has(scheme) && current.get(scheme).equals(originals.get(scheme));
    }

    @Nullable
    Wrapper original(String scheme) {
        return originals.get(scheme);
    }

    /** Takes over the count on a user's wrapper. The scheme is borrowed, and must be free. */
    void add(PhpString scheme, Wrapper wrapper) {
        writableSchemes().put(scheme, Tag.NULL);
        current.put(scheme.toString(), wrapper);
    }

    void remove(PhpString scheme) {
        writableSchemes().remove(scheme);
        if (current.remove(scheme.toString()) instanceof UserWrapper factory) {
            streams.heap().release(factory);
        }
    }

    /** An owned list of the schemes. */
    PhpArray list() {
        PhpArray list = streams.heap().newArray(0);
        if (schemes == null) {
            current.keySet().forEach(scheme -> list.push(PhpString.permanent(scheme)));
        } else {
            schemes.entries().forEach(entry -> list.push(entry.key().retain()));
        }
        return list;
    }

    private PhpArray writableSchemes() {
        if (schemes == null) {
            PhpArray copy = streams.heap().newArray(current.size());
            current.keySet().forEach(scheme -> copy.put(PhpString.permanent(scheme), Tag.NULL));
            schemes = copy;
        }
        return schemes;
    }

    @Override
    public String purpose() {
        return "stream wrappers";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, schemes);
        for (Wrapper wrapper : current.values()) {
            if (wrapper instanceof UserWrapper factory) {
                edges.add(Edges.Kind.INTERNAL, FACTORY, 0, factory);
            }
        }
    }
}
