/**
 * Streams and files. A {@link zvalbook.library.streams.Stream} is the resource that scripts hold, with its position and
 * read buffer; a {@link zvalbook.library.streams.Device} is the file, memory or console behind it.
 */
package zvalbook.library.streams;
