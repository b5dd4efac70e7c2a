/** The functions that a format directs: printf(), sscanf(), pack(), unpack() and their relatives. */
package zvalbook.library.strings.formats;
