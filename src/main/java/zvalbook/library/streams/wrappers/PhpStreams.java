package zvalbook.library.streams.wrappers;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.streams.core.FilterChain;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.streams.devices.MemoryDevice;
import zvalbook.library.streams.devices.StandardStreams;
import zvalbook.library.streams.devices.TempDevice;
import zvalbook.library.streams.filters.FilterRegistry;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Approximations;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The wrapper for {@code php://}. */
final class PhpStreams implements Wrapper {
    private static final String SCHEME = "php://";
    private static final String MAX_MEMORY = "temp/maxmemory:";
    private static final String FILTER = "filter/";
    private static final String RESOURCE = "/resource=";

    @Override
    public String label() {
        return StandardStreams.WRAPPER;
    }

    @Override
    public Stream open(Opening request) throws IOException {
        Streams streams = request.streams();
        Vm vm = streams.vm();
        String mode = request.mode().text();
        String target = request.name().substring(SCHEME.length()).toLowerCase(Locale.ROOT);
        Approximations.note(vm, SCHEME + (target.startsWith("temp") ? "temp" : target.split("/", -1)[0]));
        if (target.startsWith(FILTER)) {
            return openFiltered(request);
        }
        if (target.startsWith("temp") || target.equals("memory")) {
            MemoryDevice memory = new MemoryDevice(vm.heap(), mode);
            return target.equals("memory")
                    ? new Stream(streams, memory, memory.mode())
                    : TempDevice.open(streams, memory, memory.mode(), maxMemory(vm, target));
        }
        if (request.isForInclude() && (target.equals("input") || target.equals("stdin") || target.startsWith("fd/"))) {
            throw new IOException("operation failed");
        }
        return switch (target) {
            case "output" -> new Stream(streams, new StandardStreams.Echo(vm), "wb");
            case "input" -> openInput(streams);
            case "stdin", "fd/0" -> new Stream(streams, new StandardStreams.Input(vm), mode);
            case "stdout", "fd/1" -> new Stream(streams, new StandardStreams.Descriptor(vm, false), mode);
            case "stderr", "fd/2" -> new Stream(streams, new StandardStreams.Descriptor(vm, true), mode);
            default -> {
                if (target.startsWith("fd/")) {
                    throw new IOException("zvalbook does not support descriptors other than 0, 1 and 2");
                }
                streams.warn("Invalid php:// URL specified");
                throw new IOException("operation failed");
            }
        };
    }

    /** The first makes the stream in which PHP keeps the body of the request. */
    private static Stream openInput(Streams streams) {
        if (!streams.hasRequestBody()) {
            streams.setRequestBody(TempDevice.open(
                    streams, new MemoryDevice(streams.heap(), "w"), "w+b", TempDevice.DEFAULT_MAX_MEMORY));
        }
        return new Stream(streams, new StandardStreams.RequestBody(), "rb");
    }

    private static long maxMemory(Vm vm, String target) {
        if (!target.startsWith(MAX_MEMORY)) {
            return TempDevice.DEFAULT_MAX_MEMORY;
        }
        long bytes = Conversion.toLong(vm, PhpString.permanent(target.substring(MAX_MEMORY.length())));
        if (bytes < 0) {
            throw vm.valueError(vm.stack().top.function.argument(1).describe() + " must be greater than or equal to 0");
        }
        return bytes;
    }

    /** The name of the stream that a {@code php://filter} URL filters, or null if it is no such URL. */
    static @Nullable String filteredName(String url) {
        int start = url.indexOf(RESOURCE);
        return start >= 0 && url.regionMatches(true, 0, SCHEME + FILTER, 0, SCHEME.length() + FILTER.length())
                ? url.substring(start + RESOURCE.length())
                : null;
    }

    private static Stream openFiltered(Opening request) throws IOException {
        Vm vm = request.streams().vm();
        String url = request.name();
        String inner = filteredName(url);
        if (inner == null) {
            throw vm.error("No URL resource specified");
        }
        Stream stream;
        vm.stack().checkNesting(vm);
        vm.stack().nesting++;
        try {
            stream = Opener.openQuietly(new Opening(request.streams(), inner, request.mode(), request.options(), null));
        } catch (IOException e) {
            throw new IOException("operation failed", e);
        } finally {
            vm.stack().nesting--;
        }
        try (ValueScope scope = new ValueScope(vm)) {
            scope.hold(stream);
            String lists = url.substring(SCHEME.length() + FILTER.length() - 1, url.indexOf(RESOURCE));
            for (String list : lists.split("/", -1)) {
                boolean reads = list.regionMatches(true, 0, "read=", 0, "read=".length());
                boolean writes = list.regionMatches(true, 0, "write=", 0, "write=".length());
                attach(
                        stream,
                        reads || writes ? list.substring(list.indexOf('=') + 1) : list,
                        stream.chains(reads, writes, request.mode().text()));
            }
            vm.pending().check();
            return scope.handOver(stream);
        }
    }

    private static void attach(Stream stream, String list, List<FilterChain> chains) {
        for (String encoded : list.split("\\|", -1)) {
            String name = DataUrl.percentDecoded(stream.vm(), encoded);
            for (FilterChain chain : name.isEmpty() ? List.<FilterChain>of() : chains) {
                StreamFilter filter = FilterRegistry.of(stream.vm()).create(name, null);
                if (filter == null) {
                    stream.streams().warn("Unable to create filter (" + name + ")");
                } else {
                    chain.append(filter);
                }
            }
        }
    }
}
