/** Walks of the live heap: who holds a block, by what path, and how many bytes lie below a root. */
package zvalbook.inspect.graph;
