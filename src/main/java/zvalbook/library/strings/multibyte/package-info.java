/** The mbstring extension's functions. */
package zvalbook.library.strings.multibyte;
