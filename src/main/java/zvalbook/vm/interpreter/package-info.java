/** The loop that runs instructions, and hands hot code to the compiled tier. */
package zvalbook.vm.interpreter;
