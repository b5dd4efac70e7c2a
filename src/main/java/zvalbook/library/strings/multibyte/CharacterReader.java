package zvalbook.library.strings.multibyte;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.ByteCursor;
import zvalbook.operators.Host;

/** Goes through the characters of a string, and takes an interrupt on the way. */
final class CharacterReader {
    private static final int BYTES_BETWEEN_POLLS = 1 << 16;

    private final Host host;
    private final PhpString text;
    private final TextEncoding encoding;
    private final ByteCursor cursor;

    CharacterReader(Host host, PhpString text, TextEncoding encoding) {
        this(host, text, encoding, new ByteCursor(text));
        encoding.codec().skipMark(cursor);
    }

    private CharacterReader(Host host, PhpString text, TextEncoding encoding, ByteCursor cursor) {
        this.host = host;
        this.text = text;
        this.encoding = encoding;
        this.cursor = cursor;
    }

    /** A second reader at the same place. */
    CharacterReader fork() {
        return new CharacterReader(host, text, encoding, cursor.fork());
    }

    boolean hasNext() {
        return cursor.remaining() > 0;
    }

    /** How many bytes it has passed. */
    int position() {
        return cursor.position();
    }

    /** A code point, which is unsigned, or {@link TextEncoding#MALFORMED}. */
    int next() {
        host.pollInterrupt();
        if (encoding.isUtf8() && cursor.peek(0) < 0x80) {
            return cursor.take();
        }
        return encoding.codec().decode(cursor);
    }

    /** Reads characters into the start of an array, and returns how many there were. */
    int read(int[] codes, int most) {
        int count = 0;
        while (count < most && hasNext()) {
            codes[count++] = next();
        }
        return count;
    }

    /** Passes over characters, and returns how many there were. */
    int skip(long most) {
        if (encoding.isUtf8()) {
            return skipUtf8(most);
        }
        int count = 0;
        for (; count < most && hasNext(); count++) {
            next();
        }
        return count;
    }

    private int skipUtf8(long most) {
        byte[] bytes = text.bytes();
        int end = text.length();
        int position = cursor.position();
        int count = 0;
        while (count < most && position < end) {
            host.pollInterrupt();
            // No character is shorter than a byte, so this stretch cannot hold too many.
            int stop = (int) Math.min(end, position + Math.min(most - count, BYTES_BETWEEN_POLLS));
            for (; position < stop; count++) {
                position += bytes[position] >= 0 ? 1 : Math.abs(Utf8.sequenceLength(bytes, position, end));
            }
        }
        cursor.moveTo(position);
        return count;
    }

    int skipAll() {
        return skip(Long.MAX_VALUE);
    }

    /** Reads on to the end, or to the first malformed character. */
    boolean isRestValid() {
        while (hasNext()) {
            if (next() == TextEncoding.MALFORMED) {
                return false;
            }
        }
        return true;
    }
}
