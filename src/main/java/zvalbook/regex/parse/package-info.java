/** From the text of a pattern to a tree, with PCRE2's messages and offsets for what is wrong. Start at {@code Parser}. */
package zvalbook.regex.parse;
