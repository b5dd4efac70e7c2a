/** Compiles statements, and the jumps out of them. */
package zvalbook.compiler.stmt;
