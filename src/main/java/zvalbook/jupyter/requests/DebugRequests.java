package zvalbook.jupyter.requests;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import zvalbook.jupyter.debug.Debugger;
import zvalbook.jupyter.wire.Content;
import zvalbook.jupyter.wire.Endpoint;
import zvalbook.jupyter.wire.Message;
import zvalbook.jupyter.wire.Publisher;

/**
 * Has the debugger answer on a thread of its own, so that a long look at a large heap does not keep an interrupt
 * waiting. A socket belongs to one thread, so the replies are still sent by the one that brought the requests.
 */
public final class DebugRequests {
    private static final int POLL_MILLIS = 2;

    private final Debugger debugger;
    private final Executor thread;
    private final Publisher publisher;
    private final Queue<Unanswered> waiting = new ArrayDeque<>();

    private record Unanswered(Message request, CompletableFuture<Content> reply) {}

    public DebugRequests(Debugger debugger, Executor thread, Publisher publisher) {
        this.debugger = debugger;
        this.thread = thread;
        this.publisher = publisher;
    }

    /** For a request that came on the shell socket, whose thread may wait. */
    Content answerNow(Message request) {
        return answer(request).join();
    }

    void begin(Message request) {
        publisher.status(request, "busy");
        waiting.add(new Unanswered(request, answer(request)));
    }

    /** Sends the replies that are ready, and returns how long the socket's thread may wait for the next request. */
    int sendReplies(Endpoint socket) {
        while (!waiting.isEmpty() && waiting.element().reply().isDone()) {
            Unanswered done = waiting.remove();
            socket.reply(done.request(), done.reply().join());
            publisher.status(done.request(), "idle");
        }
        return waiting.isEmpty() ? Endpoint.FOREVER : POLL_MILLIS;
    }

    private CompletableFuture<Content> answer(Message request) {
        return CompletableFuture.supplyAsync(
                () -> debugger.answer(request.content(), event -> publisher.publish(request, "debug_event", event)),
                thread);
    }
}
