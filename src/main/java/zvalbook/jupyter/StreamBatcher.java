package zvalbook.jupyter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Gathers one cell's stdout and stderr into few messages. The Jupyter server discards output beyond 3,000 messages or
 * 3 MB of text in three seconds, the displays that follow included, so a cell is kept below both.
 */
final class StreamBatcher {
    static final int MAX_BYTES = 2_000_000;

    /** Each change of stream costs a message. After this many, text is still sent, but stream by stream. */
    static final int MAX_ORDERED_SWITCHES = 500;

    private static final int DELAY_MILLIS = 200;

    private final Publisher publisher;
    private final Message request;
    private final Map<String, StringBuilder> pending = new LinkedHashMap<>();
    private boolean flushScheduled;
    private int switches;
    private int bytesLeft = MAX_BYTES;
    private boolean cut;

    StreamBatcher(Publisher publisher, Message request) {
        this.publisher = publisher;
        this.request = request;
    }

    synchronized void write(String stream, String text) {
        if (cut || text.isEmpty()) {
            return;
        }
        // A char takes at least a byte, so the rest of a huge text need not be looked at.
        String head = text.substring(0, Math.min(text.length(), bytesLeft + 1));
        byte[] bytes = head.getBytes(UTF_8);
        if (bytes.length <= bytesLeft) {
            bytesLeft -= bytes.length;
            append(stream, text);
            return;
        }
        cut = true;
        int end = bytesLeft;
        while (isContinuation(bytes[end])) {
            end--;
        }
        append(stream, new String(bytes, 0, end, UTF_8));
        flush();
        append("stderr", "\n[Output cut: a cell shows at most 2 MB of text.]\n");
    }

    synchronized void flush() {
        for (Map.Entry<String, StringBuilder> entry : pending.entrySet()) {
            String text = entry.getValue().toString();
            if (!text.isEmpty()) {
                publisher.publish(
                        request,
                        "stream",
                        new Content().with("name", entry.getKey()).with("text", text));
            }
        }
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

    private static boolean isContinuation(byte utf8) {
        return (utf8 & 0xC0) == 0x80;
    }
}
