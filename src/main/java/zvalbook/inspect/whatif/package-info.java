/** Predicts releases and collections on the heap's graph, and leaves the heap as it is. */
package zvalbook.inspect.whatif;
