/** The functions on an open stream or a context. */
package zvalbook.library.streams.functions;
