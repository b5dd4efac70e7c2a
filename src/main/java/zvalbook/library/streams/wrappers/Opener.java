package zvalbook.library.streams.wrappers;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamContext;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Call;

/** Opens the stream that a name stands for. */
public final class Opener {
    private Opener() {}

    /** For a builtin that takes no context. The stream is held by the call; null comes after a warning. */
    public static @Nullable Stream open(Call call, String name, OpenMode mode) {
        return open(call, name, mode, false, null);
    }

    public static @Nullable Stream open(
            Call call, String name, OpenMode mode, boolean usesIncludePath, @Nullable StreamContext context) {
        Stream stream =
                open(new Opening(Streams.of(call.vm()), name, mode, usesIncludePath ? Opening.USE_PATH : 0, context));
        return stream == null ? null : call.hold(stream);
    }

    /** _php_stream_open_wrapper_ex: an owned stream, or null after a warning. */
    public static @Nullable Stream open(Opening asked) {
        Streams streams = asked.streams();
        Vm vm = streams.vm();
        if (asked.name().isEmpty()) {
            throw vm.valueError("Path must not be empty");
        }
        Opening request = onIncludePath(asked);
        try {
            return openQuietly(request);
        } catch (IOException e) {
            if (vm.pending().exception() == null) {
                streams.report(
                        LibraryMessages.streamNotOpened(streams.activeFunction(), request.name(), Errno.describe(e)));
            }
            return null;
        }
    }

    static Stream openQuietly(Opening request) throws IOException {
        Wrappers.Located located = locate(request);
        Stream stream = located.wrapper().open(request.withName(located.name()));
        stream.setOrigin(located.wrapper().label(), request.name());
        if (request.mode().text().contains("a")
                && stream.position() == 0
                && stream.device().runsUserCode()) {
            stream.device().seek(stream, 0, Whence.CURRENT);
        }
        return stream;
    }

    private static Opening onIncludePath(Opening request) {
        String found = (request.options() & Opening.USE_PATH) == 0
                ? null
                : IncludePath.resolve(request.streams().vm(), request.name());
        return found == null
                ? request
                : new Opening(
                        request.streams(),
                        found,
                        request.mode(),
                        (request.options() & ~Opening.USE_PATH) | Opening.IS_REAL_PATH,
                        request.context());
    }

    /** An owned directory stream. It warns of a failure before it throws it. */
    public static Stream openDirectory(Streams streams, String name, @Nullable StreamContext context)
            throws IOException {
        Opening request = new Opening(streams, name, OpenMode.READ, 0, context);
        try {
            Wrappers.Located located = locate(request);
            Stream stream = located.wrapper().openDirectory(request.withName(located.name()));
            stream.setOrigin(located.wrapper().label(), null);
            stream.pin();
            return stream;
        } catch (IOException e) {
            if (streams.vm().pending().exception() == null) {
                streams.report(LibraryMessages.directoryNotOpened(streams.activeFunction(), name, Errno.describe(e)));
            }
            throw e;
        }
    }

    private static Wrappers.Located locate(Opening request) throws IOException {
        Wrappers.Located located = Wrappers.of(request.streams().vm()).locate(request.name(), true);
        if (located != null && located.wrapper().isUrl() && request.isForInclude()) {
            request.streams()
                    .warn(Wrappers.schemeOf(request.name())
                            + ":// wrapper is disabled in the server configuration by allow_url_include=0");
            located = null;
        }
        if (located == null) {
            throw new IOException("no suitable wrapper could be found");
        }
        return located;
    }
}
