package zvalbook.syntax.ast;

import org.jspecify.annotations.Nullable;

/**
 * A hook such as {@code get => expr;} or <code>set(int $value) { body }</code>. An abstract one has neither kind of body.
 *
 * @param name any identifier; the compiler checks that it is {@code get} or {@code set}
 * @param hasParameterList whether parentheses follow the name, even empty ones
 */
public record PropertyHook(
        String name,
        Modifiers modifiers,
        Signature signature,
        boolean hasParameterList,
        Stmt.@Nullable Block body,
        @Nullable Expr shortBody,
        int line,
        int endLine)
        implements Node {}
