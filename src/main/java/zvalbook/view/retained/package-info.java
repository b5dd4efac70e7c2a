/** The views of what keeps memory: the tree of retained bytes, the census, a class's holders, and a full heap. */
package zvalbook.view.retained;
