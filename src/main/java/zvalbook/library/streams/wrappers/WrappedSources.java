package zvalbook.library.streams.wrappers;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Transfers;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.load.IncludedFile;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Reads the code of an {@code include} through a wrapper other than that for plain files. */
public final class WrappedSources implements IncludedFile.Wrapped {
    private static final int OPTIONS = Opening.USE_PATH | Opening.FOR_INCLUDE | Opening.FOR_COMPILER;

    private final Vm vm;

    public WrappedSources(Vm vm) {
        this.vm = vm;
    }

    @Override
    public boolean handles(String name, String includer) {
        if (!Wrappers.of(vm).hasPlainFiles()) {
            return true;
        }
        return Wrappers.schemeOf(name).isEmpty()
                ? !ProcessFiles.isAbsolute(name)
                        && (includer.contains("://")
                                || vm.settings().includePath().contains("://"))
                : !ProcessFiles.isLocalUrl(name);
    }

    @Override
    public @Nullable String resolve(String name) {
        return IncludePath.resolve(vm, name);
    }

    @Override
    public IncludedFile.@Nullable Source read(String name, Predicate<String> isWanted, ValueScope keeper) {
        Streams streams = Streams.of(vm);
        vm.witness().leftTape("included a file through a stream wrapper");
        Stream stream = keeper.hold(Opener.open(new Opening(streams, name, OpenMode.READ, OPTIONS, null)));
        if (stream == null) {
            return null;
        }
        stream.device()
                .setOption(Device.Option.READ_BUFFER, WrapperFunctions.STREAM_BUFFER_NONE, (long) Stream.CHUNK_BYTES);
        String path = pathOf(stream);
        if (!isWanted.test(path)) {
            return new IncludedFile.Source(path, null);
        }
        String code = codeIn(stream);
        return code == null ? null : new IncludedFile.Source(path, code);
    }

    private String pathOf(Stream stream) {
        if (stream.device() instanceof UserDevice device && device.openedPath() != null) {
            return device.openedPath();
        }
        String filtered = PhpStreams.filteredName(stream.uri());
        String real =
                stream.device() instanceof FileDevice ? resolve(filtered == null ? stream.uri() : filtered) : null;
        return real == null ? stream.uri() : real;
    }

    /** zend_stream_fixup: it reads as much as the status promises, and without a size until the end. */
    private static @Nullable String codeIn(Stream stream) {
        long size = stream.readFilters().isEmpty() ? stream.device().size() : 0;
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        long count = Transfers.drain(
                stream, Math.min(size > 0 ? size : Long.MAX_VALUE, IncludedFile.MAX_BYTES + 1L), (chunk, length) -> {
                    code.write(chunk, 0, length);
                    return true;
                });
        return count == Device.REFUSED ? null : code.toString(StandardCharsets.ISO_8859_1);
    }
}
