/** What is behind a stream: a file, a directory, memory or the console. */
package zvalbook.library.streams.devices;
