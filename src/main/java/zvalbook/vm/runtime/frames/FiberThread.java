package zvalbook.vm.runtime.frames;

import org.jspecify.annotations.Nullable;
import zvalbook.vm.VmThread;
import zvalbook.vm.errors.Interrupt;

/**
 * The Java stack of an {@link ExecutionContext}. It runs only while whoever entered it waits, and takes on another body
 * once the first has ended.
 */
final class FiberThread implements Runnable {
    private final Baton turn = new Baton();
    private final Thread thread;
    private final int maxNesting;
    private Baton resumer;
    private @Nullable Runnable body;
    private @Nullable Throwable failure;
    private boolean ending;

    /** Its stack has as many bytes for each nested call as that of {@link VmThread}. */
    FiberThread(int maxNesting) {
        this.maxNesting = maxNesting;
        thread = new Thread(null, this, "php fiber", VmThread.STACK_BYTES / CallStack.MAX_NESTING * maxNesting);
        thread.setDaemon(true);
    }

    /** Throws OutOfMemoryError if the system has no thread to give. */
    void start() {
        thread.start();
    }

    Thread thread() {
        return thread;
    }

    int maxNesting() {
        return maxNesting;
    }

    /** What it waits on, whether it has paused or entered another. */
    Baton turn() {
        return turn;
    }

    void assign(Runnable work) {
        body = work;
    }

    boolean isIdle() {
        return body == null;
    }

    /** Lets it run until it pauses or its body ends, and returns what the body threw, if anything. */
    @Nullable
    Throwable enter(Baton from) {
        resumer = from;
        turn.pass();
        from.await();
        Throwable thrown = failure;
        failure = null;
        return thrown;
    }

    /** For its own thread: waits to be entered again. */
    void pause() {
        resumer.pass();
        turn.await();
        if (ending) {
            throw new Interrupt();
        }
    }

    /** Ends the thread, by an {@link Interrupt} if it has paused, and waits until it has gone. */
    void end() {
        ending = true;
        turn.pass();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void run() {
        for (turn.await(); !ending; turn.await()) {
            try {
                body.run();
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            }
            body = null;
            if (ending) {
                return;
            }
            resumer.pass();
        }
    }
}
