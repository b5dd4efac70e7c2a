package zvalbook.syntax.ast;

import org.jspecify.annotations.Nullable;

/** {@code NAME = value} in a {@code const} or a {@code declare}. */
public record Constant(String name, Expr value, @Nullable String docComment, int line) implements Node {}
