/** Clocks, pauses, and dates as Unix timestamps. */
package zvalbook.library.time;
