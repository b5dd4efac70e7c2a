/** Stopping a cell at breakpoints, stepping through it, and looking at its frames without changing them. */
package zvalbook.notebook.debug;
