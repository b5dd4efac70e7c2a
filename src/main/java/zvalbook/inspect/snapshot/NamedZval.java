package zvalbook.inspect.snapshot;

/**
 * A name and its zval. A variable's name has no dollar sign; the others are written as code refers to them.
 *
 * @param scope what a path has before a variable's name, such as the call of which it is a local; or empty
 */
public record NamedZval(Kind kind, String name, Zval zval, String scope) {
    /** Where the zval lives. */
    public enum Kind {
        VARIABLE,
        STATIC_PROPERTY,
        STATIC_VARIABLE,
        CONSTANT
    }

    public NamedZval(Kind kind, String name, Zval zval) {
        this(kind, name, zval, "");
    }

    public boolean isVariable() {
        return kind == Kind.VARIABLE;
    }

    /** Its name as code would write it, but for the quotes that an odd one needs. */
    public String label() {
        return isVariable() ? "$" + name : name;
    }

    /** What makes it the same symbol in another snapshot. */
    public String identity() {
        return kind.ordinal() + name;
    }
}
