package zvalbook.notebook;

/** Fails the cell on behalf of a magic. */
final class MagicError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String name;

    MagicError(String name, String message) {
        super(message, null, false, false);
        this.name = name;
    }

    static MagicError usage(String message) {
        return new MagicError("UsageError", message);
    }

    String name() {
        return name;
    }
}
