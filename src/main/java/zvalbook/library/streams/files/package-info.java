/** The functions that take the name of a file or a directory. */
package zvalbook.library.streams.files;
