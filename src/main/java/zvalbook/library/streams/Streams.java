package zvalbook.library.streams;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.TypeNames;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.bind.Call;

/** What one VM keeps about streams: the list of resources and the default context. */
final class Streams implements LibraryState {
    private static final int CONTEXT_BYTES = 32;
    private static final PhpString LIST_LABEL = PhpString.permanent("resource list");
    private static final PhpString CONTEXT_LABEL = PhpString.permanent("default stream context");

    private final Heap heap;

    /** Has a key for each open resource, so that its storage grows as the engine's list does. */
    private final PhpArray resourceList;

    private @Nullable Handle defaultContext;

    private Streams(Heap heap) {
        this.heap = heap;
        this.resourceList = heap.newEmbeddedArray(0);
    }

    static Streams of(Vm vm) {
        return vm.state(Streams.class, new Initial(vm.heap()));
    }

    /** Every script starts by opening streams, and the first lambda would add to its start-up. */
    private record Initial(Heap heap) implements Supplier<Streams> {
        @Override
        public Streams get() {
            return new Streams(heap);
        }
    }

    Heap heap() {
        return heap;
    }

    void enlist(int id) {
        resourceList.findOrAdd(id);
    }

    void delist(int id) {
        resourceList.remove(PhpInt.of(id));
    }

    /** Checks a {@code $context} argument. The first call without one makes a resource that is never freed. */
    void useContext(Call call, int position, Value context) {
        if (context instanceof PhpResource) {
            throw call.typeError(call.functionName() + "(): supplied resource is not a valid Stream-Context resource");
        }
        if (context != Tag.NULL) {
            throw call.typeError(
                    position, "must be of type resource or null, " + TypeNames.ofValue(context) + " given");
        }
        if (defaultContext == null) {
            defaultContext = new Handle(this, "stream-context");
            defaultContext.allocate(CONTEXT_BYTES);
            defaultContext.allocate(PhpArray.HEADER_BYTES);
        }
    }

    /** A new, owned stream, which keeps a copy of the name that it was opened by. */
    Stream register(Device device, String name) {
        Stream stream = new Stream(this, device);
        stream.allocate(name.length() + 1L);
        return stream;
    }

    Stream openTemporaryFile() throws IOException {
        Path path = TemporaryFiles.create(TemporaryFiles.directory(), "php");
        String name = FileNames.of(path);
        Stream stream = register(new FileDevice(path, OpenMode.UPDATE, StandardOpenOption.DELETE_ON_CLOSE), name);
        stream.allocate(PhpString.bytesFor(name.length()));
        return stream;
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, LIST_LABEL, resourceList);
        edges.addIfSet(Edges.Kind.INTERNAL, CONTEXT_LABEL, defaultContext);
    }
}
