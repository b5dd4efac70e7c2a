package zvalbook.vm;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs the VM on a thread whose stack is deep enough for PHP's limits on nested callbacks, source and data. */
public final class VmThread {
    /** Reserved, not used: the system commits only the pages that are touched. */
    public static final long STACK_BYTES = 1L << 30;

    private VmThread() {}

    public static <T> T call(Supplier<T> work) {
        Task<T> task = new Task<>(work);
        Thread thread = new Thread(null, task, "php", STACK_BYTES);
        thread.start();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while PHP was running", e);
        }
        if (task.failure instanceof Error error) {
            throw error;
        }
        if (task.failure instanceof RuntimeException exception) {
            throw exception;
        }
        return task.result;
    }

    private static final class Task<T> implements Runnable {
        private final Supplier<T> work;
        private @Nullable T result;
        private @Nullable Throwable failure;

        Task(Supplier<T> work) {
            this.work = work;
        }

        @Override
        public void run() {
            try {
                result = work.get();
            } catch (RuntimeException | Error e) {
                failure = e;
            }
        }
    }
}
