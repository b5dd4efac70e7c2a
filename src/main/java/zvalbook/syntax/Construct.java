package zvalbook.syntax;

/** Syntax that not every version of PHP has. The parser takes it all, and notes where a program first uses each. */
public enum Construct {
    MATCH("match expressions"),
    NULLSAFE("?-> operator"),
    NAMED_ARGUMENT("named arguments"),
    FIRST_CLASS_CALLABLE("first-class callables, such as f(...)"),
    PROMOTION("constructor promotion"),
    COMPOUND_TYPE("union or intersection types"),
    WIDE_OR_EMPTY_TYPE("types mixed, static, never, null, true or false"),
    ENUM("enums"),
    RESTRICTED_PROPERTY("readonly or asymmetric visibility"),
    PROPERTY_HOOK("property hooks"),
    TYPED_CONSTANT("typed class constants"),
    THROW_EXPRESSION("throw inside an expression"),
    CATCH_WITHOUT_VARIABLE("catch without a variable"),
    CLASS_OF_OBJECT("::class on an object"),
    NEW_IN_DEFAULT("new in a parameter's default"),
    TRAILING_PARAMETER_COMMA("comma after the last parameter"),
    PIPE("|> operator"),
    VOID_CAST("(void) cast"),
    /** An attribute on a line of its own is a comment to a PHP without attributes, and so does no harm. */
    ATTRIBUTE_AMONG_CODE("attributes, and reads the rest of this line as a comment"),
    SUM_BEFORE_CONCATENATION("rule that +, -, << and >> bind tighter than the dot, so add parentheses");

    private final String description;

    Construct(String description) {
        this.description = description;
    }

    /** The words that follow "This PHP has no". */
    public String description() {
        return description;
    }
}
