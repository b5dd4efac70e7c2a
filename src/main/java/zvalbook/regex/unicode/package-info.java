/** Sets of characters, and what Unicode 16 says about them. The JDK's own tables are not used, since they vary. */
package zvalbook.regex.unicode;
