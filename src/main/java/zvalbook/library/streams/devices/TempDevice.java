package zvalbook.library.streams.devices;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.Device;
import zvalbook.library.streams.core.Metadata;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.core.Whence;
import zvalbook.vm.files.Lock;
import zvalbook.vm.files.Stat;
import zvalbook.vm.runtime.ownership.ValueScope;

/** php://temp: a stream of its own inside, in memory at first, and in a temporary file once that grows too large. */
public final class TempDevice implements Device {
    public static final long DEFAULT_MAX_MEMORY = 2 << 20;

    private static final int STATE_BYTES = 48;
    private static final PhpString LABEL = PhpString.permanent("inner stream");
    private static final PhpString DESCRIPTION = PhpString.permanent("parameters of the URL");

    private final Streams streams;
    private final long maxMemory;
    private @Nullable Stream inner;
    private @Nullable PhpArray description;

    private TempDevice(Streams streams, long maxMemory) {
        this.streams = streams;
        this.maxMemory = maxMemory;
    }

    /** An owned stream that shows a mode. It takes its resource number before the one inside it. */
    public static Stream open(Streams streams, MemoryDevice memory, String mode, long maxMemory) {
        TempDevice device = new TempDevice(streams, maxMemory);
        Stream stream = new Stream(streams, device, mode);
        device.inner = new Stream(streams, memory, memory.mode());
        device.inner.pin();
        return stream;
    }

    /** Takes the owned parameters of a data: URL, whose stream is no longer writable once it has them. */
    public void seal(PhpArray parameters) {
        description = parameters;
    }

    @Override
    public boolean isSealed() {
        return description != null;
    }

    @Override
    public Kind kind() {
        return new Kind(isSealed() ? "RFC2397" : "TEMP", STATE_BYTES, false);
    }

    @Override
    public boolean fillsRequests() {
        return !isSealed();
    }

    @Override
    public int read(Stream stream, byte[] buffer, int offset, int length) {
        int count = inner.read(buffer, offset, length);
        if (inner.isAtEnd()) {
            stream.markEnd();
        }
        return count;
    }

    @Override
    public int write(Stream stream, byte[] bytes, int offset, int length) {
        if (inner.device() instanceof MemoryDevice memory && memory.position() >= maxMemory - length) {

            try {
                spill(memory);
            } catch (IOException e) {
                streams.warn("Unable to create temporary file, Check permissions in temporary files directory.");
                return 0;
            }
        }
        return (int) inner.write(bytes, offset, length);
    }

    private void spill(MemoryDevice memory) throws IOException {
        Stream file = FileDevice.openTemporary(streams, false);
        file.pin();
        streams.vm().witness().spilled();
        try (ValueScope scope = new ValueScope(streams.vm())) {
            scope.hold(inner);
            inner = file;
            file.write(memory.contents());
            file.seek(memory.position(), Whence.START);
        }
    }

    @Override
    public @Nullable Stat stat() {
        return inner.device().stat();
    }

    @Override
    public long size() {
        return inner.device().size();
    }

    @Override
    public boolean isMappable() {
        return inner.device().isMappable();
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    public boolean seek(Stream stream, long offset, Whence whence) {
        boolean moved = inner.seek(offset, whence);
        stream.setPosition(inner.position());
        if (moved) {
            stream.forgetEnd();
        }
        return moved;
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        return inner.device().truncate(size);
    }

    @Override
    public boolean canLock() {
        return inner.device().canLock();
    }

    @Override
    public Reply lock(Lock lock, boolean waits) {
        return inner.device().lock(lock, waits);
    }

    @Override
    public Reply setOption(Option option, long value, @Nullable Long detail) {
        return option == Option.READ_BUFFER ? Reply.ACCEPTED : inner.device().setOption(option, value, detail);
    }

    @Override
    public void describe(Stream stream, Metadata metadata) {
        if (description != null) {
            for (PhpArray.Entry parameter : description.entries()) {
                metadata.array().put(parameter.key(), parameter.value().retain());
            }
        }
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, LABEL, inner);
        edges.addIfSet(Edges.Kind.INTERNAL, DESCRIPTION, description);
    }

    @Override
    public void free(Heap heap) {
        heap.release(inner);
        heap.release(description);
    }
}
