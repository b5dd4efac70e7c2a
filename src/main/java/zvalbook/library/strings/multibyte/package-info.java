/** The mbstring extension's functions, for UTF-8 and the encodings that have one byte to a character. */
package zvalbook.library.strings.multibyte;
