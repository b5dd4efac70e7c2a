package zvalbook.profile;

/** The classes of the exceptions that a {@link PhpMessage} can be thrown as. */
public enum ErrorClass {
    ERROR("Error"),
    TYPE_ERROR("TypeError"),
    VALUE_ERROR("ValueError"),
    ARGUMENT_COUNT_ERROR("ArgumentCountError");

    private final String className;

    ErrorClass(String className) {
        this.className = className;
    }

    public String className() {
        return className;
    }
}
