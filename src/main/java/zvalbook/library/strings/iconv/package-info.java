/** The iconv extension, as it behaves on GNU libiconv. */
package zvalbook.library.strings.iconv;
