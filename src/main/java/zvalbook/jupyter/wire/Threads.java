package zvalbook.jupyter.wire;

/** The server's threads. All are daemons, so that a cell that will not stop cannot keep the process alive. */
public final class Threads {
    private Threads() {}

    public static Thread daemon(String name, Runnable task) {
        return daemon(name, 0, task);
    }

    public static Thread daemon(String name, long stackBytes, Runnable task) {
        Thread thread = new Thread(null, task, "jupyter-" + name, stackBytes);
        thread.setDaemon(true);
        return thread;
    }

    public static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
