package zvalbook.regex.match;

import org.jspecify.annotations.Nullable;

/**
 * What is known of any match, and lets a search pass over places or give up early.
 *
 * @param anchored whether it can only start where the search does
 * @param startsLine whether it can only start the subject or follow a linefeed
 * @param firstBytes a table of the bytes that it can start with, unless it can be empty
 * @param requiredBytes a table of bytes of which it must contain one: a literal near the pattern's end, in either case
 * @param requiredOffset the fewest bytes that come before that one
 * @param minLength the fewest bytes that it can take
 * @param reachFromEnd how far before the subject's end it can start, which is limited if it is short and ends in {@code $}
 */
public record StartHints(
        boolean anchored,
        boolean startsLine,
        boolean @Nullable [] firstBytes,
        boolean @Nullable [] requiredBytes,
        int requiredOffset,
        int minLength,
        int reachFromEnd) {}
