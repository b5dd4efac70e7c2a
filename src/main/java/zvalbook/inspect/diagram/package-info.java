/** Chooses the zvals and blocks that a picture has room for. */
package zvalbook.inspect.diagram;
