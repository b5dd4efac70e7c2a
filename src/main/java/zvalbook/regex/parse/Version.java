package zvalbook.regex.parse;

/** The release of PCRE2 whose dialect this is. */
public final class Version {
    public static final int MAJOR = 10;
    public static final int MINOR = 47;
    public static final String DATE = "2025-10-21";

    private Version() {}
}
