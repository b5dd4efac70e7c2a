package zvalbook.library.json;

/** What can go wrong. The ordinals are the JSON_ERROR_* codes. */
enum JsonError {
    NONE("No error"),
    DEPTH("Maximum stack depth exceeded"),
    STATE_MISMATCH("State mismatch (invalid or malformed JSON)"),
    CTRL_CHAR("Control character error, possibly incorrectly encoded"),
    SYNTAX("Syntax error"),
    UTF8("Malformed UTF-8 characters, possibly incorrectly encoded"),
    RECURSION("Recursion detected"),
    INF_OR_NAN("Inf and NaN cannot be JSON encoded"),
    UNSUPPORTED_TYPE("Type is not supported"),
    INVALID_PROPERTY_NAME("The decoded property name is invalid"),
    UTF16("Single unpaired high surrogate in Unicode escape"),
    NON_BACKED_ENUM("Non-backed enums have no default serialization");

    /** Ends reading or writing at an error. */
    static final class Failure extends Exception {
        private static final long serialVersionUID = 1;

        final JsonError error;

        Failure(JsonError error) {
            super(null, null, false, false);
            this.error = error;
        }
    }

    final String message;

    JsonError(String message) {
        this.message = message;
    }

    @SuppressWarnings("EnumOrdinal")
    int code() {
        return ordinal();
    }
}
