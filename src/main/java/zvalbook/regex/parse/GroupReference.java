package zvalbook.regex.parse;

import org.jspecify.annotations.Nullable;

/**
 * A mention of a group, by name or else by number. The group may come later in the pattern. The condition {@code R2}
 * has both, and its number counts if no group has its name.
 *
 * @param offset where the error is reported if there is no such group
 */
public record GroupReference(int number, @Nullable String name, int offset) {
    static final int NO_NUMBER = Integer.MAX_VALUE;
}
