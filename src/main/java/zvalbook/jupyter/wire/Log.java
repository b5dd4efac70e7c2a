package zvalbook.jupyter.wire;

/** The process's standard error, which ends up in the log of the Jupyter server. */
public final class Log {
    private Log() {}

    public static void line(String text) {
        System.err.println("zvalbook: " + text);
    }

    public static void failure(Throwable failure) {
        line("internal error");
        failure.printStackTrace(System.err);
    }
}
