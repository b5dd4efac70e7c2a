package zvalbook.regex.match;

/**
 * The stretch of text that each unlimited repeat last ran over. If that attempt failed, a later one that reaches the
 * repeat anywhere in the stretch can only try the same ends again. This keeps {@code \w+=} linear on a long word.
 */
final class FailedRuns {
    private int[] starts = new int[0];
    private int[] ends = new int[0];
    private long[] attempts = new long[0];
    private long attempt;
    private long beforeSearch;

    void startSearch(int repeats) {
        if (starts.length < repeats) {
            starts = new int[repeats];
            ends = new int[repeats];
            attempts = new long[repeats];
        }
        beforeSearch = attempt;
    }

    void startAttempt() {
        attempt++;
    }

    /** Within one attempt nothing is spared, so that it takes the steps that it takes in PCRE2. */
    boolean covers(int repeat, int at) {
        return at <= ends[repeat]
                && at >= starts[repeat]
                && attempts[repeat] > beforeSearch
                && attempts[repeat] < attempt;
    }

    void note(int repeat, int from, int to) {
        starts[repeat] = from;
        ends[repeat] = to;
        attempts[repeat] = attempt;
    }

    void extend(int repeat, int to) {
        ends[repeat] = to;
    }

    /** Where the repeat's run ended in the latest attempt, or 0 if it had none. */
    int latestEnd(int repeat) {
        return attempts[repeat] == attempt ? ends[repeat] : 0;
    }
}
