package zvalbook.regex.match;

/** How a search ended. */
public enum MatchOutcome {
    MATCH,
    NO_MATCH,
    STEP_LIMIT,
    DEPTH_LIMIT,
    JIT_STACK_LIMIT,
    HEAP_LIMIT,
    /** A group called itself again without having taken any text. */
    ENDLESS_RECURSION,
    /** A {@code \K} that an assertion reached by a call has put the start after the end, or before the search. */
    MISPLACED_START
}
