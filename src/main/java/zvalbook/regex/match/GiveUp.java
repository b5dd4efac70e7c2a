package zvalbook.regex.match;

/** Ends a search that has reached a limit. */
final class GiveUp extends RuntimeException {
    private static final long serialVersionUID = 1;

    final Outcome outcome;

    GiveUp(Outcome outcome) {
        super(null, null, false, false);
        this.outcome = outcome;
    }
}
