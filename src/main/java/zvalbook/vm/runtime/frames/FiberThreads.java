package zvalbook.vm.runtime.frames;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import zvalbook.operators.Host;

/** The threads of one VM's fibers. Some are kept when no fiber needs them, since a new one costs many switches. */
final class FiberThreads {
    private static final int MAX_IDLE = 256;

    private final Set<FiberThread> busy = new LinkedHashSet<>();
    private final Deque<FiberThread> idle = new ArrayDeque<>();

    /** Sees to it that {@link #take} has a thread with a stack for so many calls, or throws an Error for PHP. */
    void keepOneReady(Host host, int maxNesting) {
        while (!idle.isEmpty() && idle.element().maxNesting() < maxNesting) {
            idle.pop().end();
        }
        if (idle.isEmpty()) {
            FiberThread thread = new FiberThread(maxNesting);
            try {
                thread.start();
            } catch (OutOfMemoryError refused) {
                throw host.error(
                        "zvalbook needs a thread to run a fiber, and the system gives no more than " + busy.size());
            }
            idle.push(thread);
        }
    }

    /** The thread that was given back last, which may still be awake. */
    FiberThread take(Runnable body) {
        FiberThread thread = idle.pop();
        thread.assign(body);
        busy.add(thread);
        return thread;
    }

    void giveBack(FiberThread thread) {
        busy.remove(thread);
        if (idle.size() < MAX_IDLE) {
            idle.push(thread);
        } else {
            thread.end();
        }
    }

    void end(FiberThread thread) {
        busy.remove(thread);
        thread.end();
    }

    Stream<Thread> all() {
        return Stream.concat(busy.stream(), idle.stream()).map(FiberThread::thread);
    }

    boolean isAnyBusy() {
        return !busy.isEmpty();
    }

    void endIdle() {
        while (!idle.isEmpty()) {
            idle.pop().end();
        }
    }

    void endBusy() {
        for (FiberThread thread : busy) {
            thread.end();
        }
        busy.clear();
    }
}
