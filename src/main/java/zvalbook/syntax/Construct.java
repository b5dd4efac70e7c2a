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
    FINAL_CONSTANT("final class constants"),
    TRAIT_CONSTANT("constants in traits"),
    COMPUTED_CONSTANT_NAME("class constants with a computed name"),
    ABSTRACT_PRIVATE_METHOD("abstract private methods"),
    COMPUTED_INITIALIZER(
            "new in a default, a constant or a static variable, nor calls, casts, closures or variables there"),
    TRAILING_PARAMETER_COMMA("comma after the last parameter or captured variable"),
    LINK_AFTER_NEW("[], ->, :: or call after new without parentheses around it"),
    LINK_AFTER_CONSTANT("-> or :: after a constant, nor anything after a magic constant or an interpolated string"),
    CLASS_IN_PARENTHESES("expression in parentheses after new or instanceof"),
    OCTAL_PREFIX("0o before an octal number"),
    PIPE("|> operator"),
    VOID_CAST("(void) cast"),
    /** An attribute on a line of its own is a comment to a PHP without attributes, and so does no harm. */
    ATTRIBUTE_AMONG_CODE("attributes, and reads the rest of this line as a comment"),
    SUM_BEFORE_CONCATENATION("rule that +, -, << and >> bind tighter than the dot, so add parentheses"),
    METHOD_NAMED_AS_CLASS(
            "plain methods named after their class, but takes one as the constructor, which is not modelled");

    private final String description;

    Construct(String description) {
        this.description = description;
    }

    /** The words that follow "This PHP has no". */
    public String description() {
        return description;
    }
}
