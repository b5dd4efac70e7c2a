package zvalbook.vm.load;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenFile;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Finds and reads the file that an {@code include} or a {@code require} names. */
public final class IncludedFile {
    public static final int MAX_BYTES = 16 << 20;

    /** The library's stream wrappers, for code that is not in a plain file. */
    public interface Wrapped {
        boolean handles(String name, String includer);

        /** The name along the include path, if it is found there. */
        @Nullable
        String resolve(String name);

        /** Null if it cannot be read. A wrapper may tell the path only once it has opened the file. The keeper holds the open stream. */
        @Nullable
        Source read(String name, Predicate<String> isPathWanted, ValueScope keeper);
    }

    /** The code is null if the path was not wanted. */
    public record Source(String path, @Nullable String code) {}

    private static final int CHUNK_BYTES = 1 << 14;

    private final Vm vm;
    private final Expr.IncludeKind kind;
    private final String name;
    private final String includer;

    private boolean isWrapped;
    private @Nullable Source wrappedSource;

    IncludedFile(Vm vm, Expr.IncludeKind kind, String name, String includer) {
        this.vm = vm;
        this.kind = kind;
        this.name = name;
        this.includer = includer;
    }

    /**
     * The real path, looked for on the include path and then beside the including file; null if there is none. A
     * wrapper's stream is opened for this, and stays open for as long as the keeper lasts.
     */
    @Nullable
    String resolve(ValueScope keeper) {
        if (name.isEmpty()) {
            throw vm.valueError("Path must not be empty");
        }
        Wrapped wrapped = vm.files().wrappedSources();
        return wrapped != null && wrapped.handles(name, includer) ? open(wrapped, keeper) : resolvePlain();
    }

    private @Nullable String resolvePlain() {
        String found = search();
        try {
            return found != null ? found : vm.files().realpath(vm.files().expand(name));
        } catch (IOException nowhere) {
            vm.witness().missed(name);
            return null;
        }
    }

    /** Opens nothing, and so warns of nothing. */
    boolean exists() {
        Wrapped wrapped = vm.files().wrappedSources();
        return (wrapped != null && wrapped.handles(name, includer) ? wrapped.resolve(name) : resolvePlain()) != null;
    }

    private @Nullable String open(Wrapped wrapped, ValueScope keeper) {
        isWrapped = true;
        boolean once = kind == Expr.IncludeKind.INCLUDE_ONCE || kind == Expr.IncludeKind.REQUIRE_ONCE;
        String resolved = once ? wrapped.resolve(name) : null;
        if (resolved != null && wasIncluded(resolved)) {
            return resolved;
        }
        wrappedSource = wrapped.read(resolved == null ? name : resolved, path -> !once || !wasIncluded(path), keeper);
        return wrappedSource == null ? null : wrappedSource.path();
    }

    private boolean wasIncluded(String path) {
        return vm.scripts().includedFiles().contains(PhpString.permanent(path));
    }

    /** php_resolve_path, which unlike an include does not fall back on the working directory. */
    private @Nullable String search() {
        for (String candidate : candidates(vm, name, includer)) {
            try {
                return vm.files().realpath(candidate);
            } catch (IOException notHere) { // It may be in the next folder.
            }
        }
        return null;
    }

    /** The name in each folder of the include path, and beside the including file. */
    public static List<String> candidates(Vm vm, String name, String includer) {
        if (name.startsWith("./") || name.startsWith("../") || ProcessFiles.isAbsolute(name)) {
            return List.of(name);
        }
        List<String> candidates = new ArrayList<>();
        String path = vm.settings().includePath() + File.pathSeparator;
        for (int start = 0, end; start < path.length(); start = end + 1) {
            end = path.indexOf(File.pathSeparatorChar, start);
            // The colon of a URL divides nothing.
            if (end > start + 1
                    && path.startsWith("://", end)
                    && path.lastIndexOf('/', end) < start
                    && !path.startsWith("..", start)) {
                end = path.indexOf(File.pathSeparatorChar, end + 1);
            }
            candidates.add(end == start ? name : path.substring(start, end) + "/" + name);
        }
        candidates.add(includer.substring(0, includer.lastIndexOf(File.separatorChar) + 1) + name);
        return candidates;
    }

    /** The source. If it cannot be read, an include warns and gives null, and a require throws. */
    @Nullable
    String read(@Nullable String path) {
        if (isWrapped) {
            return wrappedSource == null ? fail() : wrappedSource.code();
        }
        String reason = "No such file or directory";
        if (path != null) {
            try (OpenFile file = vm.files().open(path, OpenMode.READ)) {
                vm.heap().nextResourceId();
                // php_plain_files_stream_opener looks only now, and so does wait at a pipe.
                if (vm.files().stat(path).isRegular()) {
                    String source = sourceIn(file);
                    StatCache.of(vm).fileUsed();
                    vm.witness().included(name, path, source);
                    return source;
                }
            } catch (IOException e) {
                reason = Errno.describe(e);
            }
        }
        vm.report(LibraryMessages.streamNotOpened(keyword(), path == null ? name : path, reason));
        return fail();
    }

    private String keyword() {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private @Nullable String fail() {
        if (isWrapped) {
            vm.pending().check();
        }
        String searched = " (include_path='" + vm.settings().includePath() + "')";
        if (kind == Expr.IncludeKind.REQUIRE || kind == Expr.IncludeKind.REQUIRE_ONCE) {
            vm.pending().check();
            throw vm.error("Failed opening required '" + name + "'" + searched);
        }
        vm.warning(keyword() + "(): Failed opening '" + name + "' for inclusion" + searched);
        return null;
    }

    /** Stops soon after the most that can be compiled. */
    private static String sourceIn(OpenFile file) throws IOException {
        ByteArrayOutputStream source = new ByteArrayOutputStream();
        ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES);
        while (source.size() <= MAX_BYTES && file.read(chunk.clear()) > 0) {
            source.write(chunk.array(), 0, chunk.position());
        }
        return source.toString(StandardCharsets.ISO_8859_1);
    }
}
