/** Reads date strings: the free forms of strtotime(), those with a format, and ISO 8601 intervals. */
package zvalbook.library.time.parse;
