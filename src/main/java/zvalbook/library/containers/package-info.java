/** The data structures of the SPL: the fixed array, linked lists, heaps and the object storage. */
package zvalbook.library.containers;
