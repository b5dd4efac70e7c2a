/** A tree back to text, for the message of a failed {@code assert()}. */
package zvalbook.syntax.print;
