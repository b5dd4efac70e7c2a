package zvalbook.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What functions, methods, closures, arrow functions and hooks have in common.
 *
 * @param isGenerator whether the body holds a {@code yield} outside any nested function
 */
public record Signature(
        List<AttributeGroup> attributes,
        boolean returnsRef,
        List<Param> params,
        @Nullable TypeNode returnType,
        boolean isGenerator,
        @Nullable String docComment) {}
