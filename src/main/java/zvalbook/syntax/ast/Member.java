package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration in the body of a class, interface, trait or enum. */
public sealed interface Member extends Node {
    /** A method; it has no body when it ends in a semicolon. */
    record Method(
            String name, Modifiers modifiers, Signature signature, Stmt.@Nullable Block body, int line, int endLine)
            implements Member {}

    /** {@code public int $a = 1, $b;}, or one property with hooks. {@code var} counts as {@code public}. */
    record Properties(
            List<AttributeGroup> attributes,
            Modifiers modifiers,
            @Nullable TypeNode type,
            List<Property> properties,
            int line)
            implements Member {}

    /** One property. Its hooks are null without braces, and empty when the braces are. */
    record Property(
            String name,
            @Nullable Expr defaultValue,
            @Nullable List<PropertyHook> hooks,
            @Nullable String docComment,
            int line)
            implements Node {}

    /** {@code public const int A = 1, B = 2;}. */
    record Constants(
            List<AttributeGroup> attributes,
            Modifiers modifiers,
            @Nullable TypeNode type,
            List<Constant> constants,
            int line)
            implements Member {}

    /** {@code case Name = value;}. */
    record EnumCase(
            List<AttributeGroup> attributes,
            String name,
            @Nullable Expr value,
            @Nullable String docComment,
            int line) implements Member {}

    /** <code>use A, B { adaptations }</code>. */
    record TraitUse(List<Name> traits, List<TraitAdaptation> adaptations, int line) implements Member {}

    /** A rule in the braces of a {@link TraitUse}. */
    sealed interface TraitAdaptation extends Node {}

    /** {@code trait::method insteadof A, B;}. */
    record TraitPrecedence(Name trait, String method, List<Name> insteadOf, int line) implements TraitAdaptation {}

    /** {@code trait::method as modifier alias;}. */
    record TraitAlias(
            @Nullable Name trait,
            String method,
            Modifiers modifiers,
            @Nullable String alias,
            int line) implements TraitAdaptation {}
}
