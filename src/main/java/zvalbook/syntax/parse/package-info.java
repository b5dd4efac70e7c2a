/** Tokens to a tree, by recursive descent, with PHP's own messages. Start at {@link zvalbook.syntax.parse.Parser}. */
package zvalbook.syntax.parse;
