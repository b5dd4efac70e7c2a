/** The preg functions: PHP's delimiters, caches, results and memory, around the matcher in {@code zvalbook.regex}. */
package zvalbook.library.regex;
