/** Compiles functions, classes and their members. */
package zvalbook.compiler.decl;
