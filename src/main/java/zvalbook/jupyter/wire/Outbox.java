package zvalbook.jupyter.wire;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** One cell's outputs, which leave in order and within the {@link RateLimit}. The cell runs on while they wait. */
public final class Outbox {
    private static final String STREAM = "stream";

    /** As JSON a char takes six bytes at most, so a message is always a small part of the limit. */
    private static final int MAX_CHARS = 1 << 16;

    /** A message's own header and metadata, with room to spare. */
    private static final int HEADER_BYTES = 300;

    private static final int POLL_MILLIS = 20;

    /** Enough for a result or an error, and the table. */
    private static final int KEPT_ON_INTERRUPT = 2;

    private record Output(String type, Content content, int countedBytes) {}

    private final Publisher publisher;
    private final Message request;
    private final RateLimit limit = new RateLimit();
    private final Deque<Output> waiting = new ArrayDeque<>();
    private boolean retryScheduled;

    public Outbox(Publisher publisher, Message request) {
        this.publisher = publisher;
        this.request = request;
    }

    public synchronized void add(String type, Content content) {
        waiting.add(new Output(type, content, 0));
        send();
    }

    synchronized void addText(String stream, String text) {
        int start = 0;
        while (start < text.length()) {
            int end = Math.min(text.length(), start + MAX_CHARS);
            end -= end < text.length() && Character.isLowSurrogate(text.charAt(end)) ? 1 : 0;
            Content content = textOf(stream, text.substring(start, end));
            int bytes = content.toBytes().length + request.header().toBytes().length + HEADER_BYTES;
            waiting.add(new Output(STREAM, content, bytes));
            start = end;
        }
        send();
    }

    /** Waits until all has left, unless the cell is interrupted. */
    public void drain(BooleanSupplier interrupted) {
        while (hasWaiting()) {
            if (interrupted.getAsBoolean()) {
                skipToEnd();
            } else {
                Threads.sleep(POLL_MILLIS);
            }
        }
    }

    private synchronized boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    /** These few messages fit into the limit's margin. */
    private synchronized void skipToEnd() {
        List<Output> views =
                waiting.stream().filter(output -> !output.type.equals(STREAM)).toList();
        List<Output> kept = views.subList(Math.max(0, views.size() - KEPT_ON_INTERRUPT), views.size());
        boolean skipped = kept.size() < waiting.size();
        waiting.clear();
        if (skipped) {
            publisher.publish(request, STREAM, textOf("stderr", "\n[Output cut: interrupted before all was sent.]\n"));
        }
        kept.forEach(output -> publisher.publish(request, output.type, output.content));
    }

    private void send() {
        while (!retryScheduled && !waiting.isEmpty()) {
            long nanos = limit.admit(System.nanoTime(), waiting.getFirst().countedBytes);
            if (nanos > 0) {
                retryScheduled = true;
                publisher.later((int) TimeUnit.NANOSECONDS.toMillis(nanos) + 1, this::retry);
            } else {
                Output next = waiting.removeFirst();
                publisher.publish(request, next.type, next.content);
            }
        }
    }

    private synchronized void retry() {
        retryScheduled = false;
        send();
    }

    private static Content textOf(String stream, String text) {
        return new Content().with("name", stream).with("text", text);
    }
}
