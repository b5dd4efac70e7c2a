package zvalbook.regex.match;

/**
 * How much one attempt at a match may cost. Each place in the subject at which the pattern is tried starts afresh.
 *
 * @param steps PCRE2's match limit
 * @param depth its depth limit, which only its interpreter has
 */
public record MatchLimits(long steps, long depth) {}
