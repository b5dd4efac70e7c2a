package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** convert.base64-encode and convert.base64-decode. */
final class Base64Coding {
    private static final int GROUP_BYTES = 3;
    private static final int GROUP_LETTERS = 4;

    private Base64Coding() {}

    /** Keeps back the bytes of an unfinished group. */
    static final class Encoder implements Transcoder {
        private final long lineLength;
        private final byte @Nullable [] lineBreak;
        private final ByteArrayOutputStream waiting = new ByteArrayOutputStream();
        private long roomInLine;

        Encoder(ConvertOptions options) {
            lineLength = options.lineLength();
            lineBreak = options.breakOfEncoder();
            roomInLine = lineLength;
        }

        @Override
        public boolean convert(byte[] bytes, ByteArrayOutputStream out) {
            waiting.writeBytes(bytes);
            encode(waiting.size() - waiting.size() % GROUP_BYTES, out);
            return true;
        }

        @Override
        public void flush(ByteArrayOutputStream out) {
            encode(waiting.size(), out);
        }

        private void encode(int count, ByteArrayOutputStream out) {
            byte[] all = waiting.toByteArray();
            waiting.reset();
            waiting.write(all, count, all.length - count);
            byte[] letters = Base64.getEncoder().encode(Arrays.copyOf(all, count));
            for (int at = 0; at < letters.length; at += GROUP_LETTERS) {
                if (lineBreak != null && roomInLine < GROUP_LETTERS) {
                    out.writeBytes(lineBreak);
                    roomInLine = lineLength;
                }
                out.write(letters, at, GROUP_LETTERS);
                roomInLine -= GROUP_LETTERS;
            }
        }
    }

    /** Passes over what is no letter of the alphabet, and takes none after the padding. */
    static final class Decoder implements Transcoder {
        private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        private static final int LETTER_BITS = 6;

        private int bits;
        private int bitCount;
        private boolean isPadded;

        @Override
        public boolean convert(byte[] bytes, ByteArrayOutputStream out) {
            for (byte next : bytes) {
                int value = ALPHABET.indexOf(next);
                isPadded |= next == '=';
                if (isPadded && (value >= 0 || bitCount == 0 || bitCount == LETTER_BITS)) {
                    return false;
                }
                if (value >= 0) {
                    bits = bits << LETTER_BITS | value;
                    bitCount += LETTER_BITS;
                }
                if (bitCount >= Byte.SIZE) {
                    bitCount -= Byte.SIZE;
                    out.write(bits >> bitCount);
                }
            }
            return true;
        }
    }
}
