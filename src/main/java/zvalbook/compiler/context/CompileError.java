package zvalbook.compiler.context;

/** Code that parses but that PHP refuses to compile, with PHP's message. It is a fatal error. */
public final class CompileError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int line;

    CompileError(String message, int line) {
        super(message, null, false, false);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
