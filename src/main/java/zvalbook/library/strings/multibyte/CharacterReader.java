package zvalbook.library.strings.multibyte;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.Utf8;
import zvalbook.operators.Host;

/** Goes through the characters of a string, and takes an interrupt on the way. */
final class CharacterReader {
    private static final int BYTES_BETWEEN_POLLS = 1 << 16;

    private final Host host;
    private final PhpString text;
    private final TextEncoding encoding;
    private int at;

    CharacterReader(Host host, PhpString text, TextEncoding encoding) {
        this.host = host;
        this.text = text;
        this.encoding = encoding;
    }

    /** A second reader at the same place. */
    CharacterReader fork() {
        CharacterReader fork = new CharacterReader(host, text, encoding);
        fork.at = at;
        return fork;
    }

    boolean hasNext() {
        return at < text.length();
    }

    /** A code point, or {@link TextEncoding#MALFORMED}. */
    int next() {
        host.pollInterrupt();
        int first = text.byteAt(at);
        if (first < 0x80 || encoding != TextEncoding.UTF_8) {
            at++;
            return first < 0x80 || encoding.has(first) ? first : TextEncoding.MALFORMED;
        }
        int length = Utf8.sequenceLength(text.bytes(), at, text.length());
        at += Math.abs(length);
        return length < 0 ? TextEncoding.MALFORMED : Utf8.codePointAt(text.bytes(), at - length, length);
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
        int end = text.length();
        if (encoding != TextEncoding.UTF_8) {
            int count = (int) Math.min(most, end - at);
            at += count;
            return count;
        }
        byte[] bytes = text.bytes();
        int position = at;
        int count = 0;
        while (count < most && position < end) {
            host.pollInterrupt();
            // No character is shorter than a byte, so this stretch cannot hold too many.
            int stop = (int) Math.min(end, position + Math.min(most - count, BYTES_BETWEEN_POLLS));
            for (; position < stop; count++) {
                position += bytes[position] >= 0 ? 1 : Math.abs(Utf8.sequenceLength(bytes, position, end));
            }
        }
        at = position;
        return count;
    }

    int skipAll() {
        return skip(Long.MAX_VALUE);
    }
}
