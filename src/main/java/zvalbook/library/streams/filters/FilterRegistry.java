package zvalbook.library.streams.filters;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;
import zvalbook.vm.LibraryState;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.OwnedMemory;

/** Finds the filter for a name, among PHP's own and those that the script has registered. */
public final class FilterRegistry implements LibraryState {
    private static final PhpString NAMES_LABEL = PhpString.permanent("table of stream filters");
    private static final PhpString CLASSES_LABEL = PhpString.permanent("classes of stream filters");
    private static final int ENTRY_BYTES = 16;

    /** Real PHP's table has these too. */
    private static final List<String> UNSUPPORTED = List.of("zlib.*", "bzip2.*");

    private final Streams streams;
    private final List<OwnedMemory> entries = new ArrayList<>();

    /** All names as keys, and the user's with their classes. Both are made by the first registration. */
    private @Nullable PhpArray names;

    private @Nullable PhpArray classes;

    private FilterRegistry(Streams streams) {
        this.streams = streams;
    }

    public static FilterRegistry of(Vm vm) {
        Streams streams = Streams.of(vm);
        return vm.state(FilterRegistry.class, () -> new FilterRegistry(streams));
    }

    @Builtin("stream_filter_register(string $filter_name, string $class): bool")
    static boolean register(Call call, PhpString name, PhpString className) {
        if (name.isEmpty() || className.isEmpty()) {
            throw call.valueError(name.isEmpty() ? 1 : 2, "must be a non-empty string");
        }
        return of(call.vm()).add(name, className);
    }

    @Builtin("stream_get_filters(): array")
    static PhpArray list(Call call) {
        PhpArray list = call.heap().newArray(0);
        BuiltinFilter.NAMES.forEach(name -> list.push(PhpString.permanent(name)));
        PhpArray registered = of(call.vm()).classes;
        if (registered != null) {
            registered.entries().forEach(entry -> list.push(entry.key().retain()));
        }
        return list;
    }

    private boolean add(PhpString name, PhpString className) {
        Heap heap = streams.heap();
        if (names == null) {
            classes = heap.newArray(0);
            names = heap.newArray(BuiltinFilter.NAMES.size() + UNSUPPORTED.size() + 1L);
            UNSUPPORTED.forEach(known -> names.put(PhpString.permanent(known), Tag.NULL));
            BuiltinFilter.NAMES.forEach(known -> names.put(PhpString.permanent(known), Tag.NULL));
        }
        if (names.get(name) != null) {
            return false;
        }
        OwnedMemory entry = new OwnedMemory(heap.allocator());
        entry.resize(ENTRY_BYTES);
        entries.add(entry);
        classes.put(name, className.retain());
        names.put(name, Tag.NULL);
        return true;
    }

    /** php_stream_filter_create: a filter that is in no chain yet, or null after a warning. */
    public @Nullable StreamFilter create(String name, @Nullable Value parameters) {
        boolean isKnown = false;
        for (String pattern : patternsFor(name)) {
            boolean isIconv = pattern.equals(IconvFilter.PATTERN);
            if (UNSUPPORTED.contains(pattern) || (isIconv && IconvFilter.namesUnsupportedEncoding(name))) {
                streams.warn("zvalbook does not support the filter \"" + name + "\"");
                return null;
            }
            Value className = classes == null ? null : classes.get(PhpString.permanent(pattern));
            if (className == null && !BuiltinFilter.NAMES.contains(pattern)) {
                continue;
            }
            isKnown = true;
            StreamFilter filter;
            if (className != null) {
                filter = UserFilter.create(streams, name, className.toString(), parameters);
            } else {
                filter = isIconv ? IconvFilter.create(streams, name) : BuiltinFilter.create(streams, name, parameters);
            }
            if (filter != null) {
                return filter;
            }
            if (pattern.equals(name)) {
                break;
            }
        }
        streams.warn(
                "Unable to " + (isKnown ? "create or " : "") + "locate filter \"" + PhpString.beforeNul(name) + "\"");
        return null;
    }

    /** For "a.b.c": itself, "a.b.*" and "a.*". */
    private static List<String> patternsFor(String name) {
        List<String> patterns = new ArrayList<>(List.of(name));
        for (int dot = name.lastIndexOf('.'); dot >= 0; dot = name.lastIndexOf('.', dot - 1)) {
            patterns.add(name.substring(0, dot) + ".*");
        }
        return patterns;
    }

    @Override
    public String purpose() {
        return "stream filters";
    }

    @Override
    public void listEdges(Edges edges) {
        edges.addIfSet(Edges.Kind.INTERNAL, NAMES_LABEL, names);
        edges.addIfSet(Edges.Kind.INTERNAL, CLASSES_LABEL, classes);
        entries.forEach(entry -> entry.listEdges(edges));
    }
}
