/** One cell: its parts, its output, and the ways in which it fails. */
package zvalbook.notebook.cell;
