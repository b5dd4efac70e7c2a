package zvalbook.jupyter.wire;

import java.util.LinkedHashMap;
import java.util.Map;

/** Gathers one cell's stdout and stderr into few messages. */
final class StreamBatcher {
    /** Each change of stream costs a message. After this many, text is still sent, but stream by stream. */
    static final int MAX_ORDERED_SWITCHES = 500;

    private static final int DELAY_MILLIS = 200;

    private final Publisher publisher;
    private final Outbox outbox;
    private final Map<String, StringBuilder> pending = new LinkedHashMap<>();
    private boolean flushScheduled;
    private int switches;

    StreamBatcher(Publisher publisher, Outbox outbox) {
        this.publisher = publisher;
        this.outbox = outbox;
    }

    synchronized void flush() {
        pending.forEach((stream, text) -> outbox.addText(stream, text.toString()));
        pending.clear();
    }

    synchronized void write(String stream, String text) {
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
}
