package zvalbook.notebook.expect;

/** A claim that cannot be read, or that is neither true nor false. The message says why. */
public final class Unclear extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unclear(String message) {
        super(message, null, false, false);
    }
}
