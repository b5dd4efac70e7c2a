package zvalbook.library.streams;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.ownership.ValueScope;

/** php://temp: a stream of its own inside, in memory at first, and in a temporary file once that grows too large. */
final class TempDevice implements Device.Seekable {
    static final long DEFAULT_MAX_MEMORY = 2 << 20;

    private static final int STATE_BYTES = 48;
    private static final PhpString LABEL = PhpString.permanent("inner stream");
    private static final PhpString DESCRIPTION = PhpString.permanent("parameters of the URL");

    private final Streams streams;
    private final long maxMemory;
    private @Nullable Stream inner;
    private @Nullable PhpArray description;
    private boolean reachedEnd;

    TempDevice(Streams streams, long maxMemory) {
        this.streams = streams;
        this.maxMemory = maxMemory;
    }

    /** Apart from the constructor, since the outer stream takes its resource number first. */
    void start(Stream memory) {
        inner = memory;
    }

    /** Takes the owned parameters of a data: URL, whose stream is no longer writable once it has them. */
    void seal(PhpArray parameters) {
        description = parameters;
    }

    @Override
    public boolean isSealed() {
        return description != null;
    }

    private Device.Seekable device() {
        return (Device.Seekable) inner.device();
    }

    @Override
    public int stateBytes() {
        return STATE_BYTES;
    }

    @Override
    public int read(byte[] buffer, int length) throws IOException {
        int count = inner.read(buffer, length);
        reachedEnd = inner.isAtEnd();
        return count;
    }

    @Override
    public boolean hasReachedEnd() {
        return reachedEnd;
    }

    @Override
    public boolean write(byte[] bytes, int length) throws IOException {
        if (device() instanceof MemoryDevice memory && memory.isWritable() && memory.position() >= maxMemory - length) {
            Stream file = streams.openTemporaryFile();
            streams.vm().witness().spilled();
            try (ValueScope scope = new ValueScope(streams.vm())) {
                scope.hold(inner);
                inner = file;
                file.write(memory.contents().bytes(), memory.contents().length());
                file.seek(memory.position());
            }
        }
        return inner.write(bytes, length);
    }

    @Override
    public long size() throws IOException {
        return device().size();
    }

    @Override
    public void seek(long position) throws IOException {
        inner.seek(position);
    }

    @Override
    public boolean truncate(long size) throws IOException {
        return device().truncate(size);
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
