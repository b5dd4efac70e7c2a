/** The small language of {@code %expect}: claims about memory, which are read and checked without running any PHP. */
package zvalbook.notebook.expect;
