package zvalbook.cli;

/** A command line that cannot be followed. {@link Main} prints the message and exits with status 2. */
final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }
}
