/** SPL's iterators that wrap other iterators. */
package zvalbook.library.iterators;
