package zvalbook.regex.match;

/** The registers that every program has. Those that its instructions need for themselves follow the last group's. */
public final class Registers {
    /** What each register holds at the start of an attempt. */
    public static final int UNSET = -1;

    /** The number of the latest name that a verb gave. */
    public static final int MARK = 0;

    /** Where the subject seems to end inside an assertion that narrows it. */
    static final int END = 1;

    /** Where the frame of the innermost call starts. */
    static final int CALL = 2;

    /** Where the last frame ends that backtracking could return to. */
    static final int CALLS_END = 3;

    private static final int GROUPS = 4;

    private Registers() {}

    public static int startOf(int group) {
        return GROUPS + 2 * group;
    }

    public static int endOf(int group) {
        return startOf(group) + 1;
    }
}
