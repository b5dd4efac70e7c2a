/** The syntax tree, as records. Each node has the line that the engine gives it. */
package zvalbook.syntax.ast;
