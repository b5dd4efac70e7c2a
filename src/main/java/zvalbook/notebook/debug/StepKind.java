package zvalbook.notebook.debug;

/** How far a stopped cell goes on, unless a breakpoint comes first. */
public enum StepKind {
    /** To its end. */
    CONTINUE,
    /** To the next line in any frame. */
    IN,
    /** To the next line in this frame, or back to a caller. */
    OVER,
    /** Back to a caller. */
    OUT
}
