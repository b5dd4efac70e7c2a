package zvalbook.library.regex;

/** A pattern that cannot be compiled. Its message is the text of PHP's warning. */
final class PatternError extends RuntimeException {
    private static final long serialVersionUID = 1;

    PatternError(String message) {
        super(message, null, false, false);
    }
}
