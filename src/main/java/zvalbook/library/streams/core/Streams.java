package zvalbook.library.streams.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.Detail;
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
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.LibraryState;
import zvalbook.vm.StatCache;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.frames.Frame;

/** What one VM keeps about streams: the list of resources, the default context and the last directory opened. */
public final class Streams implements LibraryState {
    private static final PhpString LIST_LABEL = PhpString.permanent("resource list");
    private static final PhpString CONTEXT_LABEL = PhpString.permanent("default stream context");
    private static final PhpString DIRECTORY_LABEL = PhpString.permanent("last directory opened");

    private static final PhpString BODY_LABEL = PhpString.permanent("body of the request");

    private final Vm vm;
    private final Heap heap;

    /** The open resources, oldest first. It holds no count. */
    private final Map<Integer, Handle> open = new LinkedHashMap<>();

    /** Has a key for each open resource, so that its storage grows as PHP's EG(regular_list) does. */
    private final PhpArray resourceList;

    private @Nullable StreamContext defaultContext;
    private @Nullable Stream lastDirectory;
    private @Nullable Stream requestBody;
    private @Nullable String thrownAs;

    private Streams(Vm vm) {
        this.vm = vm;
        this.heap = vm.heap();
        this.resourceList = heap.newEmbeddedArray(0);
    }

    public static Streams of(Vm vm) {
        return vm.state(Streams.class, new Initial(vm));
    }

    /** Every script starts by opening streams, and the first lambda would add to its start-up. */
    private record Initial(Vm vm) implements Supplier<Streams> {
        @Override
        public Streams get() {
            return new Streams(vm);
        }
    }

    public Vm vm() {
        return vm;
    }

    public Heap heap() {
        return heap;
    }

    public StatCache statCache() {
        return StatCache.of(vm);
    }

    void enlist(Handle resource) {
        resourceList.findOrAdd(resource.id());
        open.put(resource.id(), resource);
    }

    void delist(int id) {
        open.remove(id);
        resourceList.remove(PhpInt.of(id));
    }

    private List<Handle> resources() {
        return List.copyOf(open.values());
    }

    /** The borrowed context that a {@code $context} argument stands for. */
    public StreamContext context(Call call, int position, Value argument) {
        if (argument == Tag.NULL) {
            return defaultContext();
        }
        if (!(argument instanceof PhpResource)) {
            throw call.wrongType(position, "resource or null", argument);
        }
        return Resources.of(call, position, argument, StreamContext.class, "Stream-Context");
    }

    /** Borrowed. The first call makes a resource that is never freed. */
    public StreamContext defaultContext() {
        if (defaultContext == null) {
            defaultContext = new StreamContext(this);
        }
        return defaultContext;
    }

    public @Nullable StreamContext existingDefaultContext() {
        return defaultContext;
    }

    public @Nullable Stream lastDirectory() {
        return lastDirectory;
    }

    public void setLastDirectory(@Nullable Stream owned) {
        Stream old = lastDirectory;
        lastDirectory = owned;
        heap.release(old);
    }

    public boolean hasRequestBody() {
        return requestBody != null;
    }

    /** Keeps an owned stream for ever. */
    public void setRequestBody(Stream owned) {
        requestBody = owned;
    }

    /** A new, owned stream, which keeps a copy of the name that it was opened by. */
    public Stream register(Device device, String mode, String wrapper, @Nullable String name) {
        try {
            Stream stream = new Stream(this, device, mode);
            stream.setOrigin(wrapper, name);
            return stream;
        } catch (MemoryExhausted noRoom) {
            device.closeFile();
            throw noRoom;
        }
    }

    /** The name with which php_error_docref starts a message. A stream may be closed, and so complain, at any time. */
    public String activeFunction() {
        Frame top = vm.stack().top;
        if (top == null) {
            return "Unknown";
        }
        if (!top.function.isBuiltin() && top.instruction().detail instanceof Detail.Include include) {
            return include.kind().name().toLowerCase(Locale.ROOT);
        }
        return top.function.name().isEmpty() ? "main" : top.function.fullName();
    }

    public void warn(String message) {
        report(LibraryMessages.inFunction(activeFunction(), message));
    }

    /** Reports a whole warning, or parks it as an exception. */
    public void report(PhpMessage<Severity> warning) {
        if (thrownAs == null) {
            vm.report(warning);
        } else if (vm.pending().exception() == null) {
            vm.pending()
                    .park(vm.error(
                                    thrownAs,
                                    warning.in(heap.profile()).orElseThrow().text())
                            .exception());
        }
    }

    /** EH_THROW, with which the SPL turns the first warning of some work into an exception. */
    public <T> T throwingWarnings(String className, Supplier<T> work) {
        String outer = thrownAs;
        thrownAs = className;
        try {
            return work.get();
        } finally {
            thrownAs = outer;
        }
    }

    public void notice(String message) {
        vm.report(Severity.NOTICE, activeFunction() + "(): " + message);
    }

    /** zend_close_rsrc_list: filters write what they have kept back, and users' wrappers hear of the end. */
    @Override
    public void processEnding() {
        List<Handle> left = resources();
        for (int i = left.size() - 1; i >= 0; i--) {
            if (left.get(i) instanceof Stream stream && !stream.isClosed() && stream.hasWorkAtClose()) {
                stream.retain().close(heap);
                heap.release(stream);
                vm.pending().check();
            }
        }
    }

    @Override
    public void recovered(Predicate<Block> isKept) {
        for (Handle resource : resources()) {
            if (resource.isClosed() || !isKept.test(resource)) {
                closeFileOf(resource);
                delist(resource.id());
            }
        }
    }

    @Override
    public void close() {
        for (Handle resource : open.values()) {
            closeFileOf(resource);
        }
    }

    private static void closeFileOf(Handle resource) {
        if (resource instanceof Stream stream) {
            stream.device().closeFile();
        }
    }

    @Override
    public String purpose() {
        return "stream tables";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addTable(Edges.Kind.INTERNAL, LIST_LABEL, resourceList);
        edges.addIfSet(Edges.Kind.INTERNAL, CONTEXT_LABEL, defaultContext);
        edges.addIfSet(Edges.Kind.INTERNAL, DIRECTORY_LABEL, lastDirectory);
        edges.addIfSet(Edges.Kind.INTERNAL, BODY_LABEL, requestBody);
    }
}
