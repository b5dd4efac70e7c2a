package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.util.function.IntUnaryOperator;

/** What one of PHP's own filters does to the bytes. It may keep some back, until more come or it is flushed. */
interface Transcoder {
    /** Returns false if the bytes are not valid. */
    boolean convert(byte[] bytes, ByteArrayOutputStream out);

    default void flush(ByteArrayOutputStream out) {}

    static Transcoder ofEachByte(IntUnaryOperator mapping) {
        return (bytes, out) -> {
            for (byte next : bytes) {
                out.write(mapping.applyAsInt(next));
            }
            return true;
        };
    }
}
