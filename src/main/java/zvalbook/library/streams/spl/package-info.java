/** The SPL's classes for files and directories. */
package zvalbook.library.streams.spl;
