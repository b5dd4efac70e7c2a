package zvalbook.regex.parse;

/** A pattern that cannot be compiled. */
public final class PatternSyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Problem problem;
    private final int offset;

    PatternSyntaxError(Problem problem, int offset) {
        super(problem.message, null, false, false);
        this.problem = problem;
        this.offset = offset;
    }

    public Problem problem() {
        return problem;
    }

    /** In bytes from the start of the pattern. */
    public int offset() {
        return offset;
    }
}
