package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parameter, named without its dollar sign. Modifiers or hooks (null without braces) promote it to a property. */
public record Param(
        List<AttributeGroup> attributes,
        Modifiers modifiers,
        @Nullable TypeNode type,
        boolean byRef,
        boolean variadic,
        String name,
        @Nullable Expr defaultValue,
        @Nullable List<PropertyHook> hooks,
        @Nullable String docComment,
        int line)
        implements Node {}
