package zvalbook.library.streams.filters;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.library.streams.core.StreamFilter;
import zvalbook.library.streams.core.Streams;
import zvalbook.library.strings.iconv.PiecewiseConversion;

/** {@code convert.iconv.FROM/TO}, or with a dot between the encodings: a php_iconv_stream_filter. */
final class IconvFilter extends StreamFilter {
    static final String PATTERN = "convert.iconv.*";

    private static final int STATE_BYTES = 184;

    private final String from;
    private final String to;
    private final PiecewiseConversion conversion;

    private IconvFilter(Streams streams, String from, String to, PiecewiseConversion conversion) {
        super(streams, STATE_BYTES, to.length() + 1L, from.length() + 1L);
        this.from = from;
        this.to = to;
        this.conversion = conversion;
    }

    /** Null unless the name has two known encodings. */
    static @Nullable StreamFilter create(Streams streams, String name) {
        String[] encodings = encodingsIn(name);
        PiecewiseConversion conversion =
                encodings.length < 2 ? null : PiecewiseConversion.open(streams.vm(), encodings[0], encodings[1]);
        return conversion == null ? null : new IconvFilter(streams, encodings[0], encodings[1], conversion);
    }

    static boolean namesUnsupportedEncoding(String name) {
        return Arrays.stream(encodingsIn(name)).anyMatch(PiecewiseConversion::isUnsupported);
    }

    private static String[] encodingsIn(String name) {
        return name.substring(PATTERN.indexOf('*')).split("[/.]", 2);
    }

    @Override
    protected Status filter(Pass pass) {
        long consumed = 0;
        for (Bucket bucket = pass.in.poll(); bucket != null; bucket = pass.in.poll()) {
            byte[] converted = conversion.convert(bucket.bytes);
            if (converted == null) {
                return fail();
            }
            consumed += bucket.bytes.length;
            if (converted.length > 0) {
                pass.out.add(new Bucket(converted));
            }
        }
        if (pass.flush != Flush.NONE && conversion.endsWithinCharacter()) {
            return fail();
        }
        pass.consumed = pass.consumed == null ? null : Long.valueOf(consumed);
        return pass.out.isEmpty() ? Status.NEEDS_MORE : Status.PASSED_ON;
    }

    private Status fail() {
        streams.warn("iconv stream filter (\"" + from + "\"=>\"" + to + "\"): invalid multibyte sequence");
        return Status.FAILED;
    }
}
