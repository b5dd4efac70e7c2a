/** From the tree of a pattern to a program, by way of what can be known of its matches. Start at {@code Generator}. */
package zvalbook.regex.compile;
