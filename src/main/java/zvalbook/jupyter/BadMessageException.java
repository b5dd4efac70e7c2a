package zvalbook.jupyter;

/** Input from a client that breaks the protocol. */
final class BadMessageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    BadMessageException(String reason) {
        super(reason);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
