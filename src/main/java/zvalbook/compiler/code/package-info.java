/** What the compiler produces and the VM runs: instructions, functions and class declarations. */
package zvalbook.compiler.code;
