/** The annotation processor that binds builtins and the second tier. It runs in the build, and is not in the jar. */
package zvalbook.processor;
