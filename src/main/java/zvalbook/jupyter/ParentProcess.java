package zvalbook.jupyter;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import zvalbook.jupyter.wire.Log;
import zvalbook.jupyter.wire.Threads;

/** The Jupyter process that started this one. A kernel that outlived it would never be shut down. */
final class ParentProcess {
    private static final int POLL_MILLIS = 500;

    /** The process that adopts orphans. */
    private static final long INIT = 1;

    private ParentProcess() {}

    /** Runs a task once the process that {@code JPY_PARENT_PID} names has died. Without that variable, never. */
    static void watch(Runnable whenDead) {
        String pid = System.getenv("JPY_PARENT_PID");
        if (pid == null) {
            return;
        }
        try {
            BooleanSupplier lives = signOfLife(Long.parseLong(pid));
            Threads.daemon("parent", () -> poll(lives, whenDead)).start();
        } catch (NumberFormatException e) {
            Log.line("ignored JPY_PARENT_PID, which is not a number: " + pid);
        }
    }

    private static void poll(BooleanSupplier lives, Runnable whenDead) {
        while (lives.getAsBoolean()) {
            Threads.sleep(POLL_MILLIS);
        }
        Log.line("stopping, because the process that started the kernel has ended");
        whenDead.run();
    }

    private static BooleanSupplier signOfLife(long pid) {
        // On Windows the number is a handle, which Java cannot use.
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        Optional<ProcessHandle> named = windows ? Optional.empty() : ProcessHandle.of(pid);
        Optional<ProcessHandle> direct = ProcessHandle.current().parent();
        if (named.isPresent() && !named.equals(direct)) {
            return named.get()::isAlive; // A wrapper script stands between.
        }
        if (direct.isEmpty()) {
            return () -> true; // A container hides it.
        }
        if (named.isEmpty() && direct.get().pid() == INIT) {
            return () -> false; // It died while the JVM was starting.
        }
        // A dead process counts as alive until it is reaped, but its children are adopted at once.
        return () -> direct.get().isAlive() && ProcessHandle.current().parent().equals(direct);
    }
}
