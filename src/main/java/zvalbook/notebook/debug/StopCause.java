package zvalbook.notebook.debug;

/**
 * Why a cell has stopped.
 *
 * @param detail an exception's class and message, or why a condition had no answer; otherwise empty
 */
public record StopCause(Kind kind, String detail) {
    /** What stopped it. */
    public enum Kind {
        BREAKPOINT,
        STEP,
        PAUSE,
        EXCEPTION
    }
}
