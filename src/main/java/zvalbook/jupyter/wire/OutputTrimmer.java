package zvalbook.jupyter.wire;

import java.util.BitSet;
import java.util.Locale;

/**
 * Leaves only the first and the last lines of a cell that prints without end. What has been sent cannot be taken back,
 * so all after the first lines is held until the cell ends, shows something else or slows down.
 */
public final class OutputTrimmer {
    private static final int MAX_BYTES = 2_000_000;

    private static final Amount FIRST = new Amount(100, 10_000);
    private static final Amount LAST = new Amount(20, 4000);

    /** A cell that prints no more than this between two looks is one that a reader can follow. */
    private static final Amount TRICKLE = new Amount(100, 10_000);

    private static final int LOOK_MILLIS = 1000;
    private static final String STDERR = "stderr";

    private final Publisher publisher;
    private final StreamBatcher batcher;
    private final StringBuilder held = new StringBuilder();
    private BitSet heldFromStderr = new BitSet();
    private final Tally sent = new Tally();
    private Tally sinceLook = new Tally();
    private Tally leftOut = new Tally();
    private long bytes;
    private boolean lookScheduled;
    private boolean atLineStart = true;

    private record Amount(int lines, int characters) {}

    private static final class Tally {
        private long lines;
        private long characters;

        void add(int point) {
            lines += point == '\n' ? 1 : 0;
            characters++;
        }

        boolean isBelow(Amount amount) {
            return lines < amount.lines && characters < amount.characters;
        }
    }

    public OutputTrimmer(Publisher publisher, Outbox outbox) {
        this.publisher = publisher;
        batcher = new StreamBatcher(publisher, outbox);
    }

    public synchronized void write(String stream, String text) {
        boolean wasCut = isCut();
        int direct = 0;
        for (int at = 0; at < text.length(); ) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            bytes += printedBytes(point);
            sinceLook.add(point);
            if (sent.isBelow(FIRST)) {
                sent.add(point);
                direct = at;
            }
        }
        send(stream, text.substring(0, direct));
        if (direct < text.length()) {
            hold(stream, text.substring(direct));
        }
        if (isCut() && !wasCut) {
            note("Output cut: of more than 2 MB of text, a cell shows the first and the last lines.");
        }
        if (isCut() && held.length() > 8 * LAST.characters) {
            keepLastLines();
        }
    }

    /** Sends all that is to be shown so far, since another kind of output follows. */
    public synchronized void flush() {
        if (isCut()) {
            keepLastLines();
        }
        if (leftOut.characters > 0) {
            boolean byLines = leftOut.lines > 1;
            note(String.format(
                    Locale.ROOT,
                    "… %,d %s left out …",
                    byLines ? leftOut.lines : leftOut.characters,
                    byLines ? "lines" : "characters"));
            leftOut = new Tally();
        }
        for (int from = 0, to; from < held.length(); from = to) {
            boolean error = heldFromStderr.get(from);
            to = error ? heldFromStderr.nextClearBit(from) : heldFromStderr.nextSetBit(from);
            to = to < 0 ? held.length() : to;
            send(error ? STDERR : "stdout", held.substring(from, to));
        }
        held.setLength(0);
        heldFromStderr.clear();
        batcher.flush();
    }

    /** Drops what is held, but for its end. */
    public synchronized void keepLastLines() {
        Tally kept = new Tally();
        int start = held.length();
        // The line break at the very end starts no line.
        for (; start > 0; start = held.offsetByCodePoints(start, -1)) {
            kept.add(start == held.length() ? ' ' : held.codePointBefore(start));
            if (!kept.isBelow(LAST)) {
                break;
            }
        }
        held.substring(0, start).codePoints().forEach(leftOut::add);
        heldFromStderr = heldFromStderr.get(start, held.length());
        held.delete(0, start);
    }

    private boolean isCut() {
        return bytes > MAX_BYTES;
    }

    private void hold(String stream, String text) {
        heldFromStderr.set(held.length(), held.length() + text.length(), stream.equals(STDERR));
        held.append(text);
        scheduleLook();
    }

    private void scheduleLook() {
        if (!lookScheduled && !isCut()) {
            lookScheduled = true;
            publisher.later(LOOK_MILLIS, this::look);
        }
    }

    private synchronized void look() {
        lookScheduled = false;
        if (isCut() || held.isEmpty()) {
            return;
        }
        if (sinceLook.isBelow(TRICKLE)) {
            flush();
        } else {
            scheduleLook();
        }
        sinceLook = new Tally();
    }

    /** The batcher is flushed around it, since it keeps the order of the streams only so long. */
    private void note(String words) {
        batcher.flush();
        send(STDERR, (atLineStart ? "[" : "\n[") + words + "]\n");
        batcher.flush();
    }

    private void send(String stream, String text) {
        if (!text.isEmpty()) {
            batcher.write(stream, text);
            atLineStart = text.endsWith("\n");
        }
    }

    /** In UTF-8, except that the replacement character stands for a byte that was not. */
    private static int printedBytes(int point) {
        if (point < 0x80 || point == 0xFFFD) {
            return 1;
        }
        return point < 0x800 ? 2 : Character.charCount(point) + 2;
    }
}
