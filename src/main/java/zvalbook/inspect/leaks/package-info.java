/** Marks the heap, and later tells what has changed since: what piled up, which line made it and what keeps it. */
package zvalbook.inspect.leaks;
