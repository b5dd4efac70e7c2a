package zvalbook.syntax;

import java.util.List;

/** Source that PHP's lexer or parser refuses, with PHP's own message. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** The class that PHP throws. Uncaught, the first prints as "Parse error" and the second as "Fatal error". */
    public enum Kind {
        PARSE_ERROR,
        COMPILE_ERROR
    }

    private final Kind kind;
    private final int line;
    private final int offset;
    private final boolean incomplete;
    private int column;
    private transient List<SyntaxWarning> warnings = List.of();

    public SyntaxError(Kind kind, String message, int line, int offset, boolean incomplete) {
        super(message, null, false, false);
        this.kind = kind;
        this.line = line;
        this.offset = offset;
        this.incomplete = incomplete;
    }

    /** Adds what only the caller of the parse knows. */
    public SyntaxError in(String source, List<SyntaxWarning> earlierWarnings) {
        column = offset - Math.max(source.lastIndexOf('\n', offset - 1), source.lastIndexOf('\r', offset - 1));
        warnings = earlierWarnings;
        return this;
    }

    public Kind kind() {
        return kind;
    }

    /** The line that PHP reports, from 1. */
    public int line() {
        return line;
    }

    /** The offset of the offending token in bytes, from 0. */
    public int offset() {
        return offset;
    }

    /** The column of {@link #offset} in bytes, from 1. */
    public int column() {
        return column;
    }

    /** Whether the source only ended too early, so that more input could mend it. */
    public boolean isIncomplete() {
        return incomplete;
    }

    /** The warnings that PHP reports before this error. */
    public List<SyntaxWarning> warnings() {
        return warnings;
    }
}
