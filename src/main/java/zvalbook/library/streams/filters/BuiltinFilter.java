package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.Value;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;

/** One of PHP's own filters, which takes each bucket through a {@link Transcoder}. */
final class BuiltinFilter extends StreamFilter {
    /** The names and patterns in PHP's table, in its order. */
    static final List<String> NAMES = List.of(
            IconvFilter.PATTERN,
            "string.rot13",
            "string.toupper",
            "string.tolower",
            "convert.*",
            "consumed",
            "dechunk");

    private static final int CONVERT_BYTES = 160;

    private final String name;
    private final Transcoder transcoder;

    private BuiltinFilter(Streams streams, String name, Transcoder transcoder, long... stateBytes) {
        super(streams, stateBytes);
        this.name = name;
        this.transcoder = transcoder;
    }

    /** Null if the name or the borrowed parameters fit none. */
    static @Nullable StreamFilter create(Streams streams, String name, @Nullable Value parameters) {
        return switch (name) {
            case "string.rot13" -> new BuiltinFilter(streams, name, Transcoder.ofEachByte(BuiltinFilter::rot13));
            case "string.toupper" ->
                new BuiltinFilter(streams, name, Transcoder.ofEachByte(c -> c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c));
            case "string.tolower" ->
                new BuiltinFilter(streams, name, Transcoder.ofEachByte(c -> c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c));
            case "consumed" -> new BuiltinFilter(streams, name, Transcoder.ofEachByte(c -> c), 24);
            case "dechunk" -> new BuiltinFilter(streams, name, new Dechunker(), 16);
            default -> createConverter(streams, name, parameters);
        };
    }

    private static @Nullable StreamFilter createConverter(Streams streams, String name, @Nullable Value parameters) {
        if (parameters != null && !(parameters instanceof PhpArray)) {
            streams.warn("Stream filter (" + name + "): invalid filter parameter");
            return null;
        }
        ConvertOptions options =
                ConvertOptions.of(streams.vm(), parameters == null ? PhpArray.EMPTY : (PhpArray) parameters);
        long nameBytes = name.length() + 1L;
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "convert.base64-encode" ->
                new BuiltinFilter(streams, name, new Base64Coding.Encoder(options), CONVERT_BYTES, nameBytes, 56);
            case "convert.base64-decode" ->
                new BuiltinFilter(streams, name, new Base64Coding.Decoder(), CONVERT_BYTES, nameBytes, 32);
            case "convert.quoted-printable-encode" ->
                new BuiltinFilter(streams, name, new PrintableEncoder(options), CONVERT_BYTES, nameBytes, 64);
            case "convert.quoted-printable-decode" ->
                new BuiltinFilter(streams, name, new PrintableDecoder(options), CONVERT_BYTES, nameBytes, 56);
            default -> null;
        };
    }

    private static int rot13(int letter) {
        int first = letter >= 'a' && letter <= 'z' ? 'a' : letter >= 'A' && letter <= 'Z' ? 'A' : 0;
        return first == 0 ? letter : first + (letter - first + 13) % 26;
    }

    @Override
    protected Status filter(Pass pass) {
        long consumed = 0;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Bucket bucket = pass.in.poll(); bucket != null; bucket = pass.in.poll()) {
            if (!transcoder.convert(bucket.bytes, out)) {
                streams.warn("Stream filter (" + name + "): invalid byte sequence");
                return Status.FAILED;
            }
            consumed += bucket.bytes.length;
            passOn(out, pass);
        }
        if (pass.flush != Flush.NONE) {
            transcoder.flush(out);
            passOn(out, pass);
        }
        pass.consumed = pass.consumed == null ? null : Long.valueOf(consumed);
        return Status.PASSED_ON;
    }

    private static void passOn(ByteArrayOutputStream out, Pass pass) {
        if (out.size() > 0) {
            pass.out.add(new Bucket(out.toByteArray()));
            out.reset();
        }
    }
}
