package zvalbook.jupyter.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** The IOPub socket and its thread. Any thread may publish; messages leave in the order of the calls. */
public final class Publisher implements AutoCloseable {
    /** How long a new subscriber may wait for its welcome when nothing is being published. */
    private static final int WELCOME_MILLIS = 100;

    private static final byte SUBSCRIBE = 1;

    private final Endpoint iopub;
    private final ScheduledExecutorService thread =
            new ScheduledThreadPoolExecutor(1, task -> Threads.daemon("iopub", task));

    /** Only the IOPub thread looks at this. */
    private boolean open = true;

    public Publisher(Endpoint iopub) {
        this.iopub = iopub;
        keepWelcoming();
    }

    public void publish(Message request, String type, Content content) {
        later(0, () -> {
            if (open) {
                welcomeSubscribers();
                iopub.send(List.of(type.getBytes(UTF_8)), type, request.header(), content);
            }
        });
    }

    /** Serves a request between the "busy" and "idle" statuses that clients wait for. */
    public void whileBusy(Message request, Runnable work) {
        status(request, "busy");
        try {
            work.run();
        } finally {
            status(request, "idle");
        }
    }

    public void status(Message request, String state) {
        publish(request, "status", new Content().with("execution_state", state));
    }

    /** Waits until all that has been published is in ZeroMQ's hands. */
    public void drain() {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        later(0, () -> reached.complete(true));
        reached.join();
    }

    /** Runs a task on the IOPub thread after a delay. */
    @SuppressWarnings("FutureReturnValueIgnored") // a task fails only when the server has stopped
    void later(int delayMillis, Runnable task) {
        try {
            thread.schedule(task, delayMillis, MILLISECONDS);
        } catch (RejectedExecutionException e) {
            throw new Endpoint.Closed();
        }
    }

    @Override
    public void close() {
        later(0, () -> {
            open = false;
            iopub.close();
        });
        drain();
        thread.shutdown();
    }

    private void keepWelcoming() {
        later(WELCOME_MILLIS, () -> {
            if (open) {
                welcomeSubscribers();
                keepWelcoming();
            }
        });
    }

    private void welcomeSubscribers() {
        for (List<byte[]> event = iopub.receiveFrames(0); !event.isEmpty(); event = iopub.receiveFrames(0)) {
            byte[] frame = event.get(0);
            if (frame.length > 0 && frame[0] == SUBSCRIBE) {
                byte[] topic = Arrays.copyOfRange(frame, 1, frame.length);
                Content welcome = new Content().with("subscription", new String(topic, UTF_8));
                iopub.send(topic.length == 0 ? List.of() : List.of(topic), "iopub_welcome", new Content(), welcome);
            }
        }
    }
}
