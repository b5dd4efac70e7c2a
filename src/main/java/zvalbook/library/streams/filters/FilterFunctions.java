package zvalbook.library.streams.filters;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.FilterChain;
import zvalbook.library.streams.core.FilterResource;
import zvalbook.library.streams.core.Resources;
import zvalbook.library.streams.core.Stream;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.devices.FileDevice;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** The functions that attach a filter to a stream, or remove it. */
final class FilterFunctions {
    @BuiltinConstant
    static final int STREAM_FILTER_READ = 1;

    @BuiltinConstant
    static final int STREAM_FILTER_WRITE = 2;

    @BuiltinConstant
    static final int STREAM_FILTER_ALL = 3;

    private static final String PARAMETERS = "($stream, string $filter_name, int $mode = 0, mixed $params = UNKNOWN)";

    private FilterFunctions() {}

    @Builtin("stream_filter_append" + PARAMETERS)
    static Value append(Call call, Value stream, PhpString name, long mode, @Nullable Value parameters) {
        return attach(call, Stream.of(call, 1, stream), name, mode, parameters, true);
    }

    @Builtin("stream_filter_prepend" + PARAMETERS)
    static Value prepend(Call call, Value stream, PhpString name, long mode, @Nullable Value parameters) {
        return attach(call, Stream.of(call, 1, stream), name, mode, parameters, false);
    }

    /** Each direction gets a filter of its own, and the script a handle on only the last. */
    private static Value attach(
            Call call, Stream stream, PhpString name, long mode, @Nullable Value parameters, boolean atEnd) {
        if (stream.device() instanceof FileDevice) {
            call.vm().witness().leftTape("put a filter on a file");
        }
        StreamFilter filter = null;
        for (FilterChain chain :
                stream.chains((mode & STREAM_FILTER_READ) != 0, (mode & STREAM_FILTER_WRITE) != 0, stream.mode())) {
            filter = stream.whilePinned(() -> FilterRegistry.of(call.vm()).create(name.toString(), parameters));
            if (filter == null || (atEnd && !chain.append(filter))) {
                return Tag.FALSE;
            }
            if (!atEnd) {
                chain.prepend(filter);
            }
        }
        return filter == null ? Tag.FALSE : filter.expose();
    }

    @Builtin("stream_filter_remove($stream_filter): bool")
    static boolean remove(Call call, Value filter) {
        boolean removed = Resources.of(call, 1, filter, FilterResource.class, "stream filter")
                .removeFilter();
        if (!removed) {
            call.warn("Unable to flush filter, not removing");
        }
        return removed;
    }
}
