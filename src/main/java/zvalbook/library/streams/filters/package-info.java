/** PHP's own filters, those that scripts write, and the functions that attach them. */
package zvalbook.library.streams.filters;
