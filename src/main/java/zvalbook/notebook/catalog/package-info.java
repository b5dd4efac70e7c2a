/** The list of all magics, which stands above the packages that hold them. */
package zvalbook.notebook.catalog;
