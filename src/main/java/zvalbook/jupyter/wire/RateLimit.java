package zvalbook.jupyter.wire;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Says when a cell's next message may leave. The Jupyter server discards all above 3,000 messages, or 3,000,000 bytes of
 * stream messages as they are on the wire, in any three seconds. It counts afresh after each cell.
 */
final class RateLimit {
    // All three leave a margin, since the server goes by the time at which it gets round to a message.
    static final int MESSAGES = 2500;
    static final int BYTES = 2_500_000;
    static final long WINDOW_NANOS = 4_000_000_000L;

    private record Sent(long time, int bytes) {}

    private final Deque<Sent> recent = new ArrayDeque<>();
    private long recentBytes;
    private long totalMessages;
    private long totalBytes;

    /** Counts a message and returns 0 if it may leave now. Otherwise returns the nanoseconds until it is worth asking. */
    long admit(long now, int bytes) {
        while (!recent.isEmpty() && now - recent.getFirst().time >= WINDOW_NANOS) {
            recentBytes -= recent.removeFirst().bytes;
        }
        if (recent.size() == MESSAGES || recentBytes + bytes > BYTES) {
            return recent.getFirst().time + WINDOW_NANOS - now;
        }
        // After the first burst an even flow, so that a server that has fallen behind never finds two bursts waiting.
        if (!recent.isEmpty() && (totalMessages >= MESSAGES || totalBytes + bytes > BYTES)) {
            Sent last = recent.getLast();
            long due = last.time + Math.max(WINDOW_NANOS / MESSAGES, WINDOW_NANOS * last.bytes / BYTES);
            if (due - now > 0) {
                return due - now;
            }
        }
        recent.addLast(new Sent(now, bytes));
        recentBytes += bytes;
        totalMessages++;
        totalBytes += bytes;
        return 0;
    }
}
