package zvalbook.vm.load;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.syntax.ast.Expr;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenFile;
import zvalbook.vm.files.OpenMode;

/** Finds and reads the file that an {@code include} or a {@code require} names. */
public final class IncludedFile {
    static final int MAX_BYTES = 16 << 20;

    private static final int CHUNK_BYTES = 1 << 14;

    private final Vm vm;
    private final Expr.IncludeKind kind;
    private final String name;
    private final String includer;

    IncludedFile(Vm vm, Expr.IncludeKind kind, String name, String includer) {
        this.vm = vm;
        this.kind = kind;
        this.name = name;
        this.includer = includer;
    }

    /** The real path, looked for on the include path and then beside the including file; null if there is none. */
    @Nullable
    String resolve() {
        if (name.isEmpty()) {
            throw vm.error("ValueError", "Path must not be empty");
        }
        String found = search(vm, name, includer);
        try {
            return found != null ? found : vm.files().realpath(vm.files().expand(name));
        } catch (IOException nowhere) {
            vm.witness().missed(name);
            return null;
        }
    }

    /** php_resolve_path, which unlike an include does not fall back on the working directory. */
    public static @Nullable String search(Vm vm, String name, String includer) {
        List<String> folders = new ArrayList<>();
        if (name.startsWith("./") || name.startsWith("../") || ProcessFiles.isAbsolute(name)) {
            folders.add("");
        } else {
            folders.addAll(List.of(vm.settings().includePath().split(File.pathSeparator, -1)));
            folders.add(includer.substring(0, includer.lastIndexOf(File.separatorChar) + 1));
        }
        for (String folder : folders) {
            try {
                return vm.files().realpath(folder.isEmpty() ? name : folder + "/" + name);
            } catch (IOException notHere) { // It may be in the next folder.
            }
        }
        return null;
    }

    /** The source. If it cannot be read, an include warns and gives null, and a require throws. */
    @Nullable
    String read(@Nullable String path) {
        String reason = "No such file or directory";
        if (path != null) {
            try (OpenFile file = vm.files().open(path, OpenMode.READ)) {
                vm.heap().nextResourceId();
                // php_plain_files_stream_opener looks only now, and so does wait at a pipe.
                if (vm.files().stat(path).isRegular()) {
                    String source = sourceIn(file);
                    vm.witness().included(name, path, source);
                    return source;
                }
            } catch (IOException e) {
                reason = Errno.describe(e);
            }
        }
        String keyword = kind.name().toLowerCase(Locale.ROOT);
        String searched = " (include_path='" + vm.settings().includePath() + "')";
        vm.report(LibraryMessages.streamNotOpened(keyword, String.valueOf(path == null ? name : path), reason));
        if (kind == Expr.IncludeKind.REQUIRE || kind == Expr.IncludeKind.REQUIRE_ONCE) {
            vm.pending().check();
            throw vm.error("Failed opening required '" + name + "'" + searched);
        }
        vm.warning(keyword + "(): Failed opening '" + name + "' for inclusion" + searched);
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
