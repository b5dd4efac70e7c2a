package zvalbook.regex.match;

/** Ends a search that has reached a limit. */
final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    final MatchOutcome outcome;

    GiveUp(MatchOutcome outcome) {
        super(null, null, false, false);
        this.outcome = outcome;
    }
}
