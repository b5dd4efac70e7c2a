package zvalbook.syntax;

/** A diagnostic that does not stop the parse. */
public record SyntaxWarning(Level level, String message, int line) {
    /** PHP's {@code E_COMPILE_WARNING} and {@code E_DEPRECATED}. */
    public enum Level {
        COMPILE_WARNING,
        DEPRECATED
    }
}
