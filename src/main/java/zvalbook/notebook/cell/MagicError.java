package zvalbook.notebook.cell;

/** Fails the cell on behalf of a magic. */
public final class MagicError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String name;

    public MagicError(String name, String message) {
        super(message, null, false, false);
        this.name = name;
    }

    public static MagicError usage(String message) {
        return new MagicError("UsageError", message);
    }

    public String name() {
        return name;
    }
}
