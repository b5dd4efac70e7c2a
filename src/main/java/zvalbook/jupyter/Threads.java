package zvalbook.jupyter;

/** The server's threads. All are daemons, so that a cell that will not stop cannot keep the process alive. */
final class Threads {
    private Threads() {}

    static Thread daemon(String name, Runnable task) {
        return daemon(name, 0, task);
    }

    static Thread daemon(String name, long stackBytes, Runnable task) {
        Thread thread = new Thread(null, task, "jupyter-" + name, stackBytes);
        thread.setDaemon(true);
        return thread;
    }

    static void sleep(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
