package zvalbook.jupyter.wire;

/** Input from a client that breaks the protocol. */
public final class BadMessageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    public BadMessageException(String reason) {
        super(reason);
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
