/**
 * Streams and files. A wrapper turns a name into a stream, which is the resource that scripts hold. The stream has the
 * position, the read buffer and the filters, and its device is the file, memory, console or PHP object behind it.
 */
package zvalbook.library.streams;
