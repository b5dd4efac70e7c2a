package zvalbook.jupyter.wire;

import static zvalbook.jupyter.wire.HeldText.STDERR;

import java.util.Locale;
import zvalbook.jupyter.wire.HeldText.Amount;
import zvalbook.jupyter.wire.HeldText.Tally;

/**
 * Leaves only the first and the last lines of a cell that prints without end. What has been sent cannot be taken back,
 * so fast output after the first lines is held until the cell ends, shows something else or slows down.
 *
 * <p>For a cell that completes, the clock decides only when text is sent, and never which.
 */
public final class OutputTrimmer {
    private static final int MAX_BYTES = 2_000_000;

    private static final Amount FIRST = new Amount(100, 10_000);
    private static final Amount LAST = new Amount(20, 4000);

    /** A cell that prints less than this between two looks is one that a reader can follow. */
    private static final Amount TRICKLE = new Amount(100, 10_000);

    private static final int LOOK_MILLIS = 200;

    /** After a burst, one calm look may be no more than a pause of Java's. */
    private static final int CALM_LOOKS = 5;

    private final Publisher publisher;
    private final StreamBatcher batcher;
    private final HeldText held = new HeldText();
    /** The end of what was printed past {@link #MAX_BYTES}. */
    private final HeldText excess = new HeldText();

    private final Tally sent = new Tally();
    private Tally sinceLook = new Tally();
    private Tally leftOut = new Tally();
    private long bytes;
    private int calmLooksNeeded;
    private boolean lookScheduled;
    private boolean cutExplained;
    private boolean atLineStart = true;

    public OutputTrimmer(Publisher publisher, Outbox outbox) {
        this.publisher = publisher;
        batcher = new StreamBatcher(publisher, outbox);
    }

    public synchronized void write(String stream, String text) {
        int direct = 0;
        int allowed = 0;
        for (int at = 0; at < text.length() && !isCut(); ) {
            int point = text.codePointAt(at);
            at += Character.charCount(point);
            bytes += printedBytes(point);
            allowed = isCut() ? allowed : at;
            if (sent.isBelow(FIRST)) {
                sent.add(point);
                direct = at;
            } else {
                sinceLook.add(point);
            }
        }
        send(stream, text.substring(0, direct));
        if (direct < allowed) {
            held.append(stream, text.substring(direct, allowed));
            scheduleLook();
        }
        excess.append(stream, text.substring(allowed));
        if (excess.length() > 8 * LAST.characters()) {
            excess.keepLast(LAST, leftOut);
        }
    }

    /** Sends all that is to be shown so far, since another kind of output follows. */
    public synchronized void flush() {
        held.drainTo(this::send);
        excess.keepLast(LAST, leftOut);
        if (leftOut.characters > 0) {
            noteWhatIsLeftOut();
        }
        excess.drainTo(this::send);
        batcher.flush();
    }

    /** Sends only the end of what is held, if the cell ran away, so that its error is not buried. */
    public synchronized void flushBeforeError(boolean interrupted) {
        if (interrupted || isCut()) {
            if (leftOut.characters == 0) {
                excess.drainTo(held::append);
                held.drainTo(excess::append);
            }
            held.drainTo((stream, text) -> text.codePoints().forEach(leftOut::add));
        }
        flush();
    }

    private boolean isCut() {
        return bytes > MAX_BYTES;
    }

    private void scheduleLook() {
        if (!lookScheduled) {
            lookScheduled = true;
            publisher.later(LOOK_MILLIS, this::look);
        }
    }

    private synchronized void look() {
        lookScheduled = false;
        calmLooksNeeded = sinceLook.isBelow(TRICKLE) ? Math.max(0, calmLooksNeeded - 1) : CALM_LOOKS;
        sinceLook = new Tally();
        if (isCut() || held.length() == 0) {
            return;
        }
        if (calmLooksNeeded == 0) {
            flush();
        } else {
            scheduleLook();
        }
    }

    private void noteWhatIsLeftOut() {
        if (isCut() && !cutExplained) {
            cutExplained = true;
            note("Output cut: a cell shows at most 2 MB of text, and its last lines.");
        }
        boolean byLines = leftOut.lines > 1;
        note(String.format(
                Locale.ROOT,
                "… %,d %s left out …",
                byLines ? leftOut.lines : leftOut.characters,
                byLines ? "lines" : "characters"));
        leftOut = new Tally();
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
