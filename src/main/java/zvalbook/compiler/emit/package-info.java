/** Collects instructions, and lays out the frame of a function. */
package zvalbook.compiler.emit;
