/** Compiles expressions, and folds those that are constant. */
package zvalbook.compiler.expr;
