/** Releases and collections on paper, which leave the heap as it is. */
package zvalbook.inspect.whatif;
