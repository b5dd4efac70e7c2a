package zvalbook.syntax.ast;

import org.jspecify.annotations.Nullable;

/** One argument of a call: {@code value}, {@code name: value} or {@code ...value}. */
public record Argument(@Nullable String name, Expr value, boolean unpack, int line) implements Node {}
