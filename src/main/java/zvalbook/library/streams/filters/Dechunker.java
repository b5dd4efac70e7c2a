package zvalbook.library.streams.filters;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** The filter for HTTP's chunked encoding. From the first byte that does not fit, it passes everything on as it is. */
final class Dechunker implements Transcoder {
    private enum State {
        SIZE_START,
        SIZE,
        EXTENSION,
        SIZE_NEWLINE,
        BODY,
        BODY_END,
        BODY_NEWLINE,
        TRAILER,
        BROKEN
    }

    private State state = State.SIZE_START;
    private long left;

    @Override
    public boolean convert(byte[] bytes, ByteArrayOutputStream out) {
        for (byte next : bytes) {
            boolean isData = state == State.BODY;
            state = step(next & 0xff);
            if (isData || state == State.BROKEN) {
                out.write(next);
            }
        }
        return true;
    }

    private State step(int next) {
        return switch (state) {
            case SIZE_START, SIZE -> {
                if (!HexFormat.isHexDigit(next)) {
                    yield state == State.SIZE_START ? State.BROKEN : inExtension(next);
                }
                left = left * 16 + HexFormat.fromHexDigit(next);
                yield State.SIZE;
            }
            case EXTENSION -> inExtension(next);
            case SIZE_NEWLINE -> next == '\n' ? afterSize() : State.BROKEN;
            case BODY -> --left == 0 ? State.BODY_END : State.BODY;
            case BODY_END -> next == '\r' ? State.BODY_NEWLINE : next == '\n' ? State.SIZE_START : State.BROKEN;
            case BODY_NEWLINE -> next == '\n' ? State.SIZE_START : State.BROKEN;
            case TRAILER, BROKEN -> state;
        };
    }

    private State inExtension(int next) {
        return next == '\r' ? State.SIZE_NEWLINE : next == '\n' ? afterSize() : State.EXTENSION;
    }

    private State afterSize() {
        return left == 0 ? State.TRAILER : State.BODY;
    }
}
