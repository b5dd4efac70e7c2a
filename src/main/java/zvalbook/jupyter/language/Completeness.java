package zvalbook.jupyter.language;

/** Whether a console should run the code typed so far, or ask for another line that starts with {@code indent}. */
public record Completeness(Status status, String indent) {
    public static final Completeness COMPLETE = new Completeness(Status.COMPLETE, "");
    public static final Completeness INVALID = new Completeness(Status.INVALID, "");
    public static final Completeness UNKNOWN = new Completeness(Status.UNKNOWN, "");

    /** The protocol's four answers. */
    public enum Status {
        COMPLETE,
        INCOMPLETE,
        INVALID,
        UNKNOWN
    }

    public static Completeness incomplete(String indent) {
        return new Completeness(Status.INCOMPLETE, indent);
    }
}
