package zvalbook.inspect;

/** A name and its zval. A variable's name has no dollar sign; the others are written as code refers to them. */
public record Symbol(Kind kind, String name, Zval zval) {
    /** Where the zval lives. */
    public enum Kind {
        VARIABLE,
        STATIC_PROPERTY,
        STATIC_VARIABLE,
        CONSTANT
    }

    public boolean isVariable() {
        return kind == Kind.VARIABLE;
    }

    /** What makes it the same symbol in another snapshot. */
    String identity() {
        return kind.ordinal() + name;
    }
}
