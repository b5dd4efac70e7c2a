package zvalbook.jupyter;

/** The process's standard error, which ends up in the log of the Jupyter server. */
final class Log {
    private Log() {}

    static void line(String text) {
        System.err.println("zvalbook: " + text);
    }

    static void failure(Throwable failure) {
        line("internal error");
        failure.printStackTrace(System.err);
    }
}
