/** Where a run's memory was allocated, and what of it was alive at the peak and at the end. */
package zvalbook.inspect.profiler;
