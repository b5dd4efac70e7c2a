/** The annotation processor that binds builtins. It runs during the build and is not part of the jar. */
package zvalbook.processor;
