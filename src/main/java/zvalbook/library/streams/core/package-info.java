/** The resources that scripts hold: a stream with its buffer and its chains of filters, and a context. */
package zvalbook.library.streams.core;
