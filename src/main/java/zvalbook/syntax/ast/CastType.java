package zvalbook.syntax.ast;

/** The target of a cast. {@code (unset)} parses, and the compiler refuses it. */
public enum CastType {
    INT,
    FLOAT,
    STRING,
    BOOL,
    ARRAY,
    OBJECT,
    UNSET
}
