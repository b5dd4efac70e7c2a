package zvalbook.view.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.zip.GZIPOutputStream;
import zvalbook.inspect.allocations.Site;
import zvalbook.inspect.allocations.Site.Location;
import zvalbook.inspect.profiler.MemoryProfile;
import zvalbook.inspect.profiler.MemoryProfile.SiteUsage;
import zvalbook.view.kit.Bytes;

/** Streams a profile in pprof's format: a gzipped {@code Profile} of profile.proto. It has no date, so runs are equal. */
public final class Pprof {
    // The fields of Profile. Those of the inner messages are numbered where they are written.
    private static final int SAMPLE_TYPE = 1;
    private static final int SAMPLE = 2;
    private static final int MAPPING = 3;
    private static final int LOCATION = 4;
    private static final int FUNCTION = 5;
    private static final int STRING_TABLE = 6;
    private static final int COMMENT = 13;
    private static final int DEFAULT_SAMPLE_TYPE = 14;

    private static final int MAPPING_ID = 1;
    private static final String DEFAULT_TYPE = "inuse_space";

    /** The first four are those of Go's heap profiles, in their order. */
    private static final List<SampleType> TYPES = List.of(
            new SampleType("alloc_objects", "count", usage -> usage.allocated().count()),
            new SampleType("alloc_space", "bytes", usage -> usage.allocated().bytes()),
            new SampleType("inuse_objects", "count", usage -> usage.atEnd().count()),
            new SampleType(DEFAULT_TYPE, "bytes", usage -> usage.atEnd().bytes()),
            new SampleType("peak_objects", "count", usage -> usage.atPeak().count()),
            new SampleType("peak_space", "bytes", usage -> usage.atPeak().bytes()));

    private record SampleType(String name, String unit, ToLongFunction<SiteUsage> value) {}

    private record NamedFunction(String name, String file) {}

    private final OutputStream out;
    private final Map<String, Integer> strings = new LinkedHashMap<>(Map.of("", 0));
    private final Map<Location, Integer> locations = new LinkedHashMap<>();
    private final Map<NamedFunction, Integer> functions = new HashMap<>();

    private Pprof(OutputStream out) {
        this.out = out;
    }

    /** The script's path is in Latin-1. Closes the stream. */
    public static void write(MemoryProfile profile, String script, OutputStream file) throws IOException {
        try (OutputStream zipped = new BufferedOutputStream(new GZIPOutputStream(file))) {
            new Pprof(zipped).writeAll(profile, script);
        }
    }

    private void writeAll(MemoryProfile profile, String script) throws IOException {
        for (SampleType type : TYPES) {
            write(
                    SAMPLE_TYPE,
                    new ProtobufMessage().number(1, indexOf(type.name)).number(2, indexOf(type.unit)));
        }
        for (SiteUsage usage : profile.sites()) {
            writeSample(usage);
        }
        writeMapping(script);
        for (Map.Entry<Location, Integer> location : locations.entrySet()) {
            writeLocation(location.getValue(), location.getKey());
        }
        String totals = "memory_get_usage() was %d at the start, %d at the peak and %d at the end"
                .formatted(profile.start(), profile.peak().used(), profile.end().used());
        ProtobufMessage rest = new ProtobufMessage()
                .number(COMMENT, indexOf(totals))
                .number(DEFAULT_SAMPLE_TYPE, indexOf(DEFAULT_TYPE));
        strings.keySet().forEach(text -> rest.string(STRING_TABLE, text));
        rest.writeTo(out);
    }

    private void writeSample(SiteUsage usage) throws IOException {
        Site site = usage.site();
        long[] stack = (site.caller() == null ? List.of(site.location()) : site.stack())
                .stream()
                        .mapToLong(location -> locations.computeIfAbsent(location, unseen -> locations.size() + 1))
                        .toArray();
        long[] values =
                TYPES.stream().mapToLong(type -> type.value.applyAsLong(usage)).toArray();
        write(SAMPLE, new ProtobufMessage().numbers(1, stack).numbers(2, values));
    }

    /** Says that functions, files and lines are all here, or pprof would look for a binary to read them from. */
    private void writeMapping(String script) throws IOException {
        ProtobufMessage mapping = new ProtobufMessage().number(1, MAPPING_ID).number(5, indexOf(Bytes.decode(script)));
        write(MAPPING, mapping.number(7, 1).number(8, 1).number(9, 1));
    }

    private void writeLocation(int id, Location location) throws IOException {
        ProtobufMessage line =
                new ProtobufMessage().number(1, functionOf(location)).number(2, location.line());
        write(
                LOCATION,
                new ProtobufMessage().number(1, id).number(2, MAPPING_ID).message(4, line));
    }

    /** It gets no system name, which pprof would take for C++ and simplify. */
    private int functionOf(Location location) throws IOException {
        NamedFunction function = new NamedFunction(
                location.kind() == Site.Kind.NOTHING ? "{engine}" : Bytes.readable(location.function()),
                Bytes.decode(location.file()));
        if (functions.putIfAbsent(function, functions.size() + 1) == null) {
            write(
                    FUNCTION,
                    new ProtobufMessage()
                            .number(1, functions.size())
                            .number(2, indexOf(function.name))
                            .number(4, indexOf(function.file)));
        }
        return functions.get(function);
    }

    private void write(int field, ProtobufMessage message) throws IOException {
        new ProtobufMessage().message(field, message).writeTo(out);
    }

    private int indexOf(String text) {
        return strings.computeIfAbsent(text, unseen -> strings.size());
    }
}
