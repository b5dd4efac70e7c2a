package zvalbook.library.strings.multibyte;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.vm.runtime.bind.Call;

/**
 * mbstring's mb_convert_buf: a block that starts at a guess and is never cut to fit. It is given characters in batches,
 * and grows by half whenever the rest of a batch might not fit.
 */
final class CharacterWriter implements AutoCloseable {
    /** How many characters most functions decode at a time. */
    static final int BATCH = 128;

    private final TextBuffer text;
    private final TextEncoding encoding;
    private final SubstitutePolicy substitution;
    private final byte[] encoded = new byte[CharacterCodec.LONGEST];
    private long substitutions;

    /** With the substitution that the script has chosen. */
    CharacterWriter(Call call, TextEncoding encoding, long expectedBytes) {
        this(call, encoding, expectedBytes, MultibyteSettings.of(call.vm()).substitution());
    }

    CharacterWriter(Call call, TextEncoding encoding, long expectedBytes, SubstitutePolicy substitution) {
        this.encoding = encoding;
        this.substitution = substitution;
        text = TextBuffer.inBlock(call, PhpString.bytesFor(expectedBytes));
    }

    void write(int[] codes, int count) {
        write(codes, count, substitution);
    }

    private void write(int[] codes, int count, SubstitutePolicy forMissing) {
        int each = encoding.bytesExpected();
        boolean isUtf8 = encoding.isUtf8();
        makeRoom(count * each);
        for (int i = 0; i < count; i++) {
            int code = codes[i];
            if (isUtf8 && code >= 0 && code < 0x80) {
                text.append(code);
                continue;
            }
            int rest = (count - i - 1) * each;
            int length =
                    code < 0 && !writesNegative(code) ? 0 : encoding.codec().encode(code, encoded);
            if (length == 0) {
                substitute(code, forMissing);
                makeRoom(rest);
            } else if (length > 1 && encoding.codec() == EntityCodec.INSTANCE) {
                makeRoom(rest + 1);
                text.append('&');
                makeRoom(rest + EntityCodec.roomAfterAmpersand(encoded, length));
                text.append(encoded, 1, length);
            } else {
                makeRoom(rest + length);
                text.append(encoded, 0, length);
            }
        }
    }

    /** HTML-ENTITIES writes even the mark of malformed bytes as a number. */
    private boolean writesNegative(int code) {
        return encoding.codec() == EntityCodec.INSTANCE
                || (code != TextEncoding.MALFORMED
                        && encoding.codec() instanceof WideCodec wide
                        && wide.takesAnyWord());
    }

    private void substitute(int code, SubstitutePolicy forMissing) {
        substitutions++;
        if (forMissing.mode() == SubstitutePolicy.Mode.INVALID_BYTE) {
            makeRoom(1);
            text.append(0xff);
        } else {
            int[] marker = forMissing.markerFor(code);
            write(marker, marker.length, forMissing.fallback());
        }
    }

    /** Copies at most so many characters, in the batches in which mbstring decodes them from the start of the string. */
    void copy(CharacterReader reader, int alreadyRead, int most) {
        int[] codes = new int[Math.min(BATCH, most)];
        int batch = BATCH - alreadyRead % BATCH;
        for (int left = most; left > 0 && reader.hasNext(); batch = BATCH) {
            int count = reader.read(codes, Math.min(batch, left));
            write(codes, count);
            left -= count;
        }
    }

    /** Adds bytes as they are, which leaves the result not known to be valid. */
    PhpString finishWith(PhpString bytes) {
        makeRoom(bytes.length());
        return text.append(bytes).toBlock();
    }

    private void makeRoom(int needed) {
        long capacity = text.capacity();
        if (capacity - text.length() < needed) {
            text.resizeBlock(PhpString.bytesFor(capacity + Math.max(capacity / 2, needed)));
        }
    }

    long substitutions() {
        return substitutions;
    }

    /** The owned result. */
    PhpString finish() {
        PhpString result = text.toBlock();
        if (encoding.isUtf8() && substitution.mode() != SubstitutePolicy.Mode.INVALID_BYTE) {
            result.markUtf8();
        }
        return result;
    }

    @Override
    public void close() {
        text.close();
    }
}
