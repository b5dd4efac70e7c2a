package zvalbook.regex.parse;

/**
 * A pattern that has been read and found correct.
 *
 * @param namesCrOrLf whether it has CR or LF as a literal; if not, no match starts inside a newline made of both
 * @param hasCalloutInCondition which leaves no trace in the tree, but keeps PCRE2 from using its JIT
 */
public record ParsedPattern(
        PatternNode root,
        PatternOptions options,
        GroupTable groups,
        LookbehindLengths lookbehinds,
        boolean namesCrOrLf,
        boolean hasCalloutInCondition) {}
