/** Time zones and the arithmetic of dates, with no PHP values. */
package zvalbook.library.time.calendar;
