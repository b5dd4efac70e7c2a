/** The instructions of a compiled pattern, and the backtracking machine that runs them. Start at {@code Matcher}. */
package zvalbook.regex.match;
