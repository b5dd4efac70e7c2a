/** How characters are written as bytes, for mbstring, iconv and HTML's entities. */
package zvalbook.library.strings.charsets;
