package zvalbook.inspect.changes;

/** Where a symbol's string differs from the one that it held before. Texts are in Latin-1. */
public sealed interface TextDifference {
    /**
     * The strings are the same before an offset, at which a character starts.
     *
     * @param lead the last of the bytes before it
     */
    record Exact(int offset, String lead, Side was, Side now) implements TextDifference {}

    /** Too little of the old string was kept to say more than that the first difference is in this range. */
    record Within(int from, int to) implements TextDifference {}

    /**
     * One string from the offset on.
     *
     * @param changed the start of what lies between the first difference and the last
     * @param trail the start of what follows the last; empty if {@code changed} is cut
     * @param goesOn whether the string has bytes beyond those
     */
    record Side(String changed, String trail, boolean goesOn) {}
}
