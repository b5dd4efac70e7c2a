/** Clocks, pauses, dates as Unix timestamps, and the zone in which they are read. */
package zvalbook.library.time;
