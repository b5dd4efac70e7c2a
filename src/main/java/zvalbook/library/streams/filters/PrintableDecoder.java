package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** convert.quoted-printable-decode. Unless it is told of a line break, a soft one may be CR, LF or both. */
final class PrintableDecoder implements Transcoder {
    private enum State {
        TEXT,
        AFTER_EQUALS,
        SECOND_DIGIT,
        BLANKS,
        IN_BREAK,
        AFTER_RETURN
    }

    private final String lineBreak;
    private State state = State.TEXT;

    /** The first digit's value, or how much of the line break has been seen. */
    private int seen;

    PrintableDecoder(ConvertOptions options) {
        lineBreak = options.lineBreak() == null ? "" : options.lineBreak();
    }

    @Override
    public boolean convert(byte[] bytes, ByteArrayOutputStream out) {
        for (byte next : bytes) {
            State after = step((char) (next & 0xff), out);
            if (after == null) {
                return false;
            }
            state = after;
        }
        return true;
    }

    /** Null if the byte may not stand here. */
    private @Nullable State step(char next, ByteArrayOutputStream out) {
        boolean isBlank = next == ' ' || next == '\t';
        return switch (state) {
            case TEXT -> text(next, out);
            case AFTER_RETURN -> next == '\n' ? State.TEXT : text(next, out);
            case AFTER_EQUALS -> isBlank ? State.BLANKS : afterEquals(next);
            case BLANKS -> isBlank ? State.BLANKS : inBreak(next);
            case IN_BREAK -> inBreak(next);
            case SECOND_DIGIT -> {
                if (!HexFormat.isHexDigit(next)) {
                    yield null;
                }
                out.write(seen << 4 | HexFormat.fromHexDigit(next));
                yield State.TEXT;
            }
        };
    }

    private State text(char next, ByteArrayOutputStream out) {
        seen = 0;
        if (next == '=') {
            return State.AFTER_EQUALS;
        }
        out.write(next);
        return State.TEXT;
    }

    private @Nullable State afterEquals(char next) {
        if (lineBreak.isEmpty() && (next == '\r' || next == '\n')) {
            return next == '\r' ? State.AFTER_RETURN : State.TEXT;
        }
        if (lineBreak.indexOf(next) == 0 || !HexFormat.isHexDigit(next)) {
            return inBreak(next);
        }
        seen = HexFormat.fromHexDigit(next);
        return State.SECOND_DIGIT;
    }

    private @Nullable State inBreak(char next) {
        if (seen == lineBreak.length() || lineBreak.charAt(seen) != next) {
            return null;
        }
        return ++seen == lineBreak.length() ? State.TEXT : State.IN_BREAK;
    }
}
