package zvalbook.jupyter.wire;

import java.util.LinkedHashMap;
import java.util.Map;

/** Gathers one cell's stdout and stderr into few messages, and cuts them where a browser would begin to choke. */
public final class StreamBatcher {
    public static final int MAX_BYTES = 2_000_000;

    /** Each change of stream costs a message. After this many, text is still sent, but stream by stream. */
    static final int MAX_ORDERED_SWITCHES = 500;

    private static final int DELAY_MILLIS = 200;

    private final Publisher publisher;
    private final Outbox outbox;
    private final Map<String, StringBuilder> pending = new LinkedHashMap<>();
    private boolean flushScheduled;
    private int switches;
    private int bytesLeft = MAX_BYTES;
    private boolean cut;

    public StreamBatcher(Publisher publisher, Outbox outbox) {
        this.publisher = publisher;
        this.outbox = outbox;
    }

    public synchronized void write(String stream, String text) {
        if (cut || text.isEmpty()) {
            return;
        }
        int end = 0;
        while (end < text.length() && !cut) {
            int point = text.codePointAt(end);
            bytesLeft -= printedBytes(point);
            cut = bytesLeft < 0;
            end += cut ? 0 : Character.charCount(point);
        }
        append(stream, text.substring(0, end));
        if (!cut) {
            return;
        }
        flush();
        append("stderr", "\n[Output cut: a cell shows at most 2 MB of text.]\n");
    }

    public synchronized void flush() {
        pending.forEach((stream, text) -> outbox.addText(stream, text.toString()));
        pending.clear();
    }

    private void append(String stream, String text) {
        StringBuilder buffer = pending.get(stream);
        if (buffer == null) {
            if (!pending.isEmpty() && switches < MAX_ORDERED_SWITCHES) {
                switches++;
                flush();
            }
            buffer = new StringBuilder();
            pending.put(stream, buffer);
        }
        buffer.append(text);
        if (!flushScheduled) {
            flushScheduled = true;
            publisher.later(DELAY_MILLIS, this::flushOnTime);
        }
    }

    private synchronized void flushOnTime() {
        flushScheduled = false;
        flush();
    }

    /** In UTF-8, except that the replacement character stands for a byte that was not. */
    private static int printedBytes(int point) {
        if (point < 0x80 || point == 0xFFFD) {
            return 1;
        }
        return point < 0x800 ? 2 : Character.charCount(point) + 2;
    }
}
