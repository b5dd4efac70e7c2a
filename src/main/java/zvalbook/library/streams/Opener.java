package zvalbook.library.streams;

import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.operators.Conversion;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.Vm;
import zvalbook.vm.files.Errno;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Approximations;
import zvalbook.vm.runtime.bind.Call;

/** Opens the stream that a name stands for. */
final class Opener {
    private static final String PHP_SCHEME = "php://";
    private static final String MAX_MEMORY = "temp/maxmemory:";

    private Opener() {}

    /** The stream, held by the call, or null after a warning. */
    static @Nullable Stream open(Call call, String name, OpenMode mode) {
        if (name.isEmpty()) {
            throw call.error("ValueError", "Path must not be empty");
        }
        try {
            return switch (Wrapper.of(name)) {
                case FILE -> call.hold(openFile(call, name, mode));
                case PHP -> call.hold(openSpecial(call, name, mode));
                case DATA -> DataUrl.open(call, name);
                case REMOTE_FILE -> {
                    call.warn("Remote host file access not supported, " + name);
                    throw new IOException("no suitable wrapper could be found");
                }
                case UNSUPPORTED ->
                    throw new IOException("zvalbook does not support " + Wrapper.schemeOf(name) + ":// streams");
            };
        } catch (IOException e) {
            call.report(LibraryMessages.streamNotOpened(call.functionName(), name.toString(), Errno.describe(e)));
            return null;
        }
    }

    private static Stream openFile(Call call, String name, OpenMode mode) throws IOException {
        String scheme = Wrapper.schemeOf(name);
        if (!scheme.isEmpty() && !scheme.equalsIgnoreCase("file")) {
            call.warn("Unable to find the wrapper \"" + scheme
                    + "\" - did you forget to enable it when you configured PHP?");
        }
        if (!mode.isValid()) {
            throw new IOException("`" + mode.text() + "' is not a valid mode for fopen");
        }
        Vm vm = call.vm();
        return Streams.of(vm).register(new FileDevice(vm, vm.files().open(name, mode), mode), name);
    }

    private static Stream openSpecial(Call call, String name, OpenMode mode) throws IOException {
        Vm vm = call.vm();
        Streams streams = Streams.of(vm);
        String target = name.substring(PHP_SCHEME.length()).toLowerCase(Locale.ROOT);
        Approximations.note(vm, PHP_SCHEME + (target.startsWith("temp") ? "temp" : target));
        if (target.startsWith("temp")) {
            TempDevice device = new TempDevice(streams, maxMemory(call, target));
            Stream stream = streams.register(device, name);
            device.start(new Stream(streams, new MemoryDevice(vm.heap(), mode)));
            return stream;
        }
        if (target.equals("input") || target.startsWith("filter/") || target.startsWith("fd/")) {
            throw new IOException("zvalbook does not support this kind of php:// stream");
        }
        Device device =
                switch (target) {
                    case "memory" -> new MemoryDevice(vm.heap(), mode);
                    case "output" -> new StandardStreams.Echo(vm);
                    case "stdin" -> new StandardStreams.Input(vm.console());
                    case "stdout", "stderr" -> new StandardStreams.Descriptor(vm, target.equals("stderr"));
                    default -> {
                        call.warn("Invalid php:// URL specified");
                        throw new IOException("operation failed");
                    }
                };
        return streams.register(device, name);
    }

    private static long maxMemory(Call call, String target) {
        if (!target.startsWith(MAX_MEMORY)) {
            return TempDevice.DEFAULT_MAX_MEMORY;
        }
        long bytes = Conversion.toLong(call, PhpString.permanent(target.substring(MAX_MEMORY.length())));
        if (bytes < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        return bytes;
    }
}
