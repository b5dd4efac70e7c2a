package zvalbook.library.strings.multibyte;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Host;

/**
 * mbstring's mb_convert_buf: a block that starts at a guess and is never cut to fit. It is given characters in batches,
 * and grows by half whenever the rest of a batch might not fit.
 */
final class CharacterWriter implements AutoCloseable {
    /** How many characters most functions decode at a time. */
    static final int BATCH = 128;

    private final TextBuffer text;
    private final TextEncoding encoding;
    private final int substitute;

    /** The substitute is the byte that stands for what the encoding lacks, or what was malformed. */
    CharacterWriter(Host host, TextEncoding encoding, long expectedBytes, int substitute) {
        this.encoding = encoding;
        this.substitute = substitute;
        text = TextBuffer.inBlock(host, PhpString.bytesFor(expectedBytes));
    }

    void write(int[] codes, int count) {
        makeRoom(count);
        for (int i = 0; i < count; i++) {
            int code = codes[i];
            if (!encoding.has(code)) {
                text.append(substitute);
            } else if (code < 0x80 || encoding != TextEncoding.UTF_8) {
                text.append(code);
            } else {
                int followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
                makeRoom(count - i + followers);
                text.append((0xff80 >> followers) | (code >> (6 * followers)));
                for (int shift = 6 * (followers - 1); shift >= 0; shift -= 6) {
                    text.append(0x80 | ((code >> shift) & 0x3f));
                }
            }
        }
    }

    private void makeRoom(int needed) {
        long capacity = text.capacity();
        if (capacity - text.length() < needed) {
            text.resizeBlock(PhpString.bytesFor(capacity + Math.max(capacity / 2, needed)));
        }
    }

    /** The owned result. */
    PhpString finish() {
        PhpString result = text.toBlock();
        if (encoding == TextEncoding.UTF_8 && substitute < 0x80) {
            result.markUtf8();
        }
        return result;
    }

    @Override
    public void close() {
        text.close();
    }
}
