package zvalbook.library.streams.wrappers;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.Vm;
import zvalbook.vm.load.IncludedFile;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.frames.Frame;

/** Looks for a name along the include path, which may have URLs in it. */
final class IncludePath {
    private IncludePath() {}

    @Builtin("stream_resolve_include_path(string $filename): string|false")
    static Value streamResolveIncludePath(Call call, PhpString filename) {
        String path = resolve(call.vm(), FileNames.checked(call, 1, filename));
        return path == null ? Tag.FALSE : call.heap().newString(path);
    }

    /** php_resolve_path: the real path of a file, or a URL for which its wrapper has a status; null if there is neither. */
    static @Nullable String resolve(Vm vm, String name) {
        if (!Wrappers.schemeOf(name).isEmpty()) {
            Wrappers.Located located = Wrappers.of(vm).locate(name, false);
            return located != null && located.isPlainFile() ? realpath(vm, located.name()) : null;
        }
        Frame caller = vm.stack().userFrame();
        for (String candidate : IncludedFile.candidates(
                vm, name, caller == null ? "" : caller.file().toString())) {
            String found = Wrappers.schemeOf(candidate).isEmpty() ? realpath(vm, candidate) : ifExists(vm, candidate);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static @Nullable String ifExists(Vm vm, String url) {
        Wrappers.Located located = Wrappers.of(vm).locate(url, false);
        if (located == null || located.isPlainFile()) {
            return located == null ? null : realpath(vm, located.name());
        }
        int flags = WrapperFunctions.STREAM_URL_STAT_QUIET;
        return located.wrapper().stat(Streams.of(vm), url, flags, null) == null ? null : url;
    }

    private static @Nullable String realpath(Vm vm, String name) {
        try {
            return vm.files().realpath(name);
        } catch (IOException notHere) {
            return null;
        }
    }
}
