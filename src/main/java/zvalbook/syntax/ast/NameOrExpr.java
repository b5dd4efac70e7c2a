package zvalbook.syntax.ast;

/** What names a class or a function at a use: {@code A::f()} and {@code f()}, or {@code $a::f()} and {@code $f()}. */
public sealed interface NameOrExpr extends Node permits Name, Expr {}
