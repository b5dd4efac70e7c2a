package zvalbook.syntax;

import static zvalbook.profile.PhpVersion.V8_0;
import static zvalbook.profile.PhpVersion.V8_1;
import static zvalbook.profile.PhpVersion.V8_2;
import static zvalbook.profile.PhpVersion.V8_3;
import static zvalbook.profile.PhpVersion.V8_4;
import static zvalbook.profile.PhpVersion.V8_5;
import static zvalbook.profile.VersionRange.since;

import zvalbook.profile.VersionRange;

/**
 * Syntax that not every version of PHP has. The parser takes it all, and notes where a program first uses each. A family,
 * such as compound types, counts from its first member, and the later members follow it.
 */
public enum Construct {
    MATCH(since(V8_0), "match expressions"),
    NULLSAFE(since(V8_0), "?-> operator"),
    NAMED_ARGUMENT(since(V8_0), "named arguments"),
    FIRST_CLASS_CALLABLE(since(V8_1), "first-class callables, such as f(...)"),
    PROMOTION(since(V8_0), "constructor promotion"),
    COMPOUND_TYPE(since(V8_0), "union or intersection types"),
    INTERSECTION_TYPE(since(V8_1), "intersection types"),
    INTERSECTION_IN_UNION(since(V8_2), "intersection inside a union type"),
    WIDE_OR_EMPTY_TYPE(since(V8_0), "types mixed, static, never, null, true or false"),
    NEVER_TYPE(since(V8_1), "type never"),
    SINGLE_VALUE_TYPE(since(V8_2), "type true, nor null or false outside a union"),
    ENUM(since(V8_1), "enums"),
    RESTRICTED_PROPERTY(since(V8_1), "readonly or asymmetric visibility"),
    READONLY_CLASS(since(V8_2), "readonly classes"),
    ASYMMETRIC_VISIBILITY(since(V8_4), "asymmetric visibility"),
    PROPERTY_HOOK(since(V8_4), "property hooks"),
    TYPED_CONSTANT(since(V8_3), "typed class constants"),
    THROW_EXPRESSION(since(V8_0), "throw inside an expression"),
    CATCH_WITHOUT_VARIABLE(since(V8_0), "catch without a variable"),
    CLASS_OF_OBJECT(since(V8_0), "::class on an object"),
    FINAL_CONSTANT(since(V8_1), "final class constants"),
    TRAIT_CONSTANT(since(V8_2), "constants in traits"),
    COMPUTED_CONSTANT_NAME(since(V8_3), "class constants with a computed name"),
    ABSTRACT_PRIVATE_METHOD(since(V8_0), "abstract private methods"),
    COMPUTED_INITIALIZER(
            since(V8_1),
            "new in a default, a constant or a static variable, nor calls, casts, closures or variables there"),
    TRAILING_PARAMETER_COMMA(since(V8_0), "comma after the last parameter or captured variable"),
    LINK_AFTER_NEW(since(V8_4), "[], ->, :: or call after new without parentheses around it"),
    LINK_AFTER_CONSTANT(
            since(V8_0), "-> or :: after a constant, nor anything after a magic constant or an interpolated string"),
    CLASS_IN_PARENTHESES(since(V8_0), "expression in parentheses after new or instanceof"),
    OCTAL_PREFIX(since(V8_1), "0o before an octal number"),
    PIPE(since(V8_5), "|> operator"),
    VOID_CAST(since(V8_5), "(void) cast"),
    /** An attribute on a line of its own is a comment to a PHP without attributes, and so does no harm. */
    ATTRIBUTE_AMONG_CODE(since(V8_0), "attributes, and reads the rest of this line as a comment"),
    SUM_BEFORE_CONCATENATION(since(V8_0), "rule that +, -, << and >> bind tighter than the dot, so add parentheses"),
    METHOD_NAMED_AS_CLASS(
            since(V8_0),
            "plain methods named after their class, but takes one as the constructor, which is not modelled");

    @SuppressWarnings("ImmutableEnumChecker") // a record of two enums
    private final VersionRange versions;

    private final String description;

    Construct(VersionRange versions, String description) {
        this.versions = versions;
        this.description = description;
    }

    /** The versions that have it. */
    public VersionRange versions() {
        return versions;
    }

    /** The words that follow "This PHP has no". */
    public String description() {
        return description;
    }
}
