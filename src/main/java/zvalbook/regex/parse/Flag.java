package zvalbook.regex.parse;

/** The options that a pattern is compiled with. Most can also be switched inside it, as in {@code (?i)}. */
public enum Flag {
    CASELESS,
    /** Keeps ASCII letters from matching other characters caselessly. */
    CASELESS_RESTRICT,
    MULTILINE,
    DOT_ALL,
    EXTENDED,
    /** Also ignores spaces and tabs in a class. */
    EXTENDED_MORE,
    NO_AUTO_CAPTURE,
    UNGREEDY,
    DUPLICATE_NAMES,
    ANCHORED,
    DOLLAR_END_ONLY,
    UTF,
    /** Gives {@code \d}, {@code \s}, {@code \w} and the POSIX classes their Unicode meanings. */
    UCP,
    ASCII_DIGIT,
    ASCII_SPACE,
    ASCII_WORD,
    ASCII_POSIX,
    ASCII_POSIX_DIGIT,
    /** Keeps {@code \R} to CR, LF and CRLF. */
    BSR_ANYCRLF,
    TURKISH_CASING,
    NOT_EMPTY,
    NOT_EMPTY_AT_START,
    NO_AUTO_POSSESS,
    NO_DOTSTAR_ANCHOR,
    NO_START_OPTIMIZE,
    /** Counts the limits as PCRE2's interpreter does, and not as its JIT does. */
    NO_JIT,
    /** Takes a faulty escape such as {@code \y} for its letter. */
    BAD_ESCAPE_IS_LITERAL,
    /** Reads the pattern as PCRE2 10.35 did, where a later release gave the same text another meaning. */
    RELEASE_10_35
}
