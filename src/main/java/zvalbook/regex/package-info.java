/**
 * Regular expressions in the dialect of PCRE2 10.47, on bytes. Nothing here knows of PHP. A pattern goes through
 * {@code parse}, which makes a tree, and {@code compile}, which makes a program; {@code match} runs the program.
 */
package zvalbook.regex;
