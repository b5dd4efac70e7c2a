package zvalbook.profile;

/** PHP's E_* levels. */
public enum Severity {
    ERROR(1, "Fatal error"),
    WARNING(2, "Warning"),
    PARSE(4, "Parse error"),
    NOTICE(8, "Notice"),
    COMPILE_ERROR(64, "Fatal error"),
    COMPILE_WARNING(128, "Warning"),
    USER_ERROR(256, "Fatal error"),
    USER_WARNING(512, "Warning"),
    USER_NOTICE(1024, "Notice"),
    DEPRECATED(8192, "Deprecated"),
    USER_DEPRECATED(16384, "Deprecated");

    /** The levels that the {@code @} operator leaves on. */
    public static final int FATAL = 4437;

    private final int bit;
    private final String label;

    Severity(int bit, String label) {
        this.bit = bit;
        this.label = label;
    }

    public int bit() {
        return bit;
    }

    /** The word that starts the printed message. */
    public String label() {
        return label;
    }
}
