package zvalbook.syntax.ast;

/** A constant that the compiler fills in, named without its underscores. */
public enum MagicConstant {
    LINE,
    FILE,
    DIR,
    CLASS,
    TRAIT,
    METHOD,
    FUNCTION,
    PROPERTY,
    NAMESPACE
}
