package zvalbook.library.streams;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.vm.LibraryState;
import zvalbook.vm.ProcessFiles;
import zvalbook.vm.Vm;
import zvalbook.vm.files.OpenMode;
import zvalbook.vm.runtime.bind.Call;

/** What one VM keeps about streams: the list of resources, the open streams and the default context. */
final class Streams implements LibraryState {
    private static final int CONTEXT_BYTES = 32;
    private static final PhpString LIST_LABEL = PhpString.permanent("resource list");
    private static final PhpString CONTEXT_LABEL = PhpString.permanent("default stream context");

    private final Vm vm;
    private final Heap heap;

    /** By resource number. It holds no count. */
    private final Map<Integer, Stream> open = new HashMap<>();

    /** Has a key for each open resource, so that its storage grows as PHP's EG(regular_list) does. */
    private final PhpArray resourceList;

    private @Nullable Handle defaultContext;

    private Streams(Vm vm) {
        this.vm = vm;
        this.heap = vm.heap();
        this.resourceList = heap.newEmbeddedArray(0);
    }

    static Streams of(Vm vm) {
        return vm.state(Streams.class, new Initial(vm));
    }

    /** Every script starts by opening streams, and the first lambda would add to its start-up. */
    private record Initial(Vm vm) implements Supplier<Streams> {
        @Override
        public Streams get() {
            return new Streams(vm);
        }
    }

    Vm vm() {
        return vm;
    }

    Heap heap() {
        return heap;
    }

    void enlist(int id) {
        resourceList.findOrAdd(id);
    }

    void opened(Stream stream) {
        open.put(stream.id(), stream);
    }

    void delist(int id) {
        open.remove(id);
        resourceList.remove(PhpInt.of(id));
    }

    /** Checks a {@code $context} argument. The first call without one makes a resource that is never freed. */
    void useContext(Call call, int position, Value context) {
        if (context instanceof PhpResource) {
            throw call.typeError(call.functionName() + "(): supplied resource is not a valid Stream-Context resource");
        }
        if (context != Tag.NULL) {
            throw call.wrongType(position, "resource or null", context);
        }
        if (defaultContext == null) {
            defaultContext = new Handle(this, "stream-context");
            defaultContext.allocate(CONTEXT_BYTES);
            defaultContext.allocate(PhpArray.HEADER_BYTES);
        }
    }

    /** A new, owned stream, which keeps a copy of the name that it was opened by. */
    Stream register(Device device, String name) {
        try {
            Stream stream = new Stream(this, device);
            stream.allocate(name.length() + 1L);
            return stream;
        } catch (MemoryExhausted noRoom) {
            device.closeFile();
            throw noRoom;
        }
    }

    Stream openTemporaryFile() throws IOException {
        String name = vm.files().uniqueName(ProcessFiles.temporaryDirectory(), "php");
        Stream stream = register(new FileDevice(vm, vm.files().openTemporary(name), OpenMode.UPDATE), name);
        stream.allocate(PhpString.bytesFor(name.length()));
        return stream;
    }

    @Override
    public void recovered(Predicate<Block> isKept) {
        for (Stream stream : List.copyOf(open.values())) {
            if (stream.isClosed() || !isKept.test(stream)) {
                stream.device().closeFile();
                delist(stream.id());
            }
        }
    }

    @Override
    public void close() {
        for (Stream stream : open.values()) {
            stream.device().closeFile();
        }
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, LIST_LABEL, resourceList);
        edges.addIfSet(Edges.Kind.INTERNAL, CONTEXT_LABEL, defaultContext);
    }
}
