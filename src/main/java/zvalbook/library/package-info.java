/** PHP's functions and classes, by topic. The annotation processor gathers them into one index. */
package zvalbook.library;
