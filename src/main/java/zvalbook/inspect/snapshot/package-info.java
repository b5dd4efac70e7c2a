/** Bounded copies of values and blocks, which hold no count. */
package zvalbook.inspect.snapshot;
