package zvalbook.notebook.cell;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;

/** Decodes output as it is written. A character may arrive in pieces; what is not UTF-8 becomes U+FFFD. */
final class Utf8Stream {
    private static final int CHUNK = 8192;

    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final ByteBuffer undecoded = ByteBuffer.allocate(CHUNK);
    private final CharBuffer decoded = CharBuffer.allocate(CHUNK);
    private final Consumer<String> receiver;

    Utf8Stream(Consumer<String> receiver) {
        this.receiver = receiver;
    }

    void write(byte[] bytes, int from, int to) {
        int next = from;
        while (next < to) {
            int length = Math.min(to - next, undecoded.remaining());
            undecoded.put(bytes, next, length);
            next += length;
            decode(false);
        }
    }

    /** Gives up on a character that was never finished. */
    void finish() {
        decode(true);
    }

    private void decode(boolean last) {
        decoder.decode(undecoded.flip(), decoded.clear(), last);
        undecoded.compact();
        if (decoded.position() > 0) {
            receiver.accept(decoded.flip().toString());
        }
    }
}
