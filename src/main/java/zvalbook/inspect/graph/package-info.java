/** The heap as a graph, and what is read from it: who holds a block, by what path, and the bytes below each root. */
package zvalbook.inspect.graph;
