package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** convert.quoted-printable-encode. It keeps back what may be the start of a line break. */
final class PrintableEncoder implements Transcoder {
    private static final int ESCAPE_LENGTH = 3;

    private final ConvertOptions options;
    private final byte @Nullable [] lineBreak;
    private byte[] waiting = {};
    private long roomInLine;

    PrintableEncoder(ConvertOptions options) {
        this.options = options;
        lineBreak = options.breakOfEncoder();
        roomInLine = options.lineLength();
    }

    @Override
    public boolean convert(byte[] more, ByteArrayOutputStream out) {
        byte[] bytes = Arrays.copyOf(waiting, waiting.length + more.length);
        System.arraycopy(more, 0, bytes, waiting.length, more.length);
        int at = 0;
        int blanksEnd = 0;
        while (at < bytes.length) {
            if (startsBreak(bytes, at)) {
                if (bytes.length - at < lineBreak.length) {
                    break;
                }
                out.writeBytes(lineBreak);
                roomInLine = options.lineLength();
                at += lineBreak.length;
            } else if (isBlank(bytes[at]) && !options.isBinary()) {
                while (blanksEnd <= at || (blanksEnd < bytes.length && isBlank(bytes[blanksEnd]))) {
                    blanksEnd++;
                }
                boolean isTrailing = lineBreak != null && (blanksEnd == bytes.length || startsBreak(bytes, blanksEnd));
                put(bytes[at++], !isTrailing, out);
            } else {
                boolean isFirst = lineBreak == null || roomInLine == options.lineLength();
                put(
                        bytes[at],
                        bytes[at] > ' ' && bytes[at] <= '~' && bytes[at] != '=' && !(isFirst && options.encodesFirst()),
                        out);
                at++;
            }
        }
        waiting = Arrays.copyOfRange(bytes, at, bytes.length);
        return true;
    }

    /** Whether a line break is there, or as much of one as there are bytes. */
    private boolean startsBreak(byte[] bytes, int at) {
        int length = lineBreak == null || options.isBinary() ? 0 : Math.min(lineBreak.length, bytes.length - at);
        return length > 0 && Arrays.equals(bytes, at, at + length, lineBreak, 0, length);
    }

    private static boolean isBlank(byte next) {
        return next == ' ' || next == '\t';
    }

    private void put(byte next, boolean asItIs, ByteArrayOutputStream out) {
        int length = asItIs ? 1 : ESCAPE_LENGTH;
        if (lineBreak != null && roomInLine <= length) {
            out.write('=');
            out.writeBytes(lineBreak);
            roomInLine = options.lineLength();
        }
        roomInLine -= length;
        if (asItIs) {
            out.write(next);
        } else {
            out.writeBytes(
                    ("=" + HexFormat.of().withUpperCase().toHexDigits(next)).getBytes(StandardCharsets.ISO_8859_1));
        }
    }
}
