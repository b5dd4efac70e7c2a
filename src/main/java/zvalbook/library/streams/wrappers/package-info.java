/** From a name to a stream: the table of schemes, the wrappers of PHP and those that scripts write. */
package zvalbook.library.streams.wrappers;
