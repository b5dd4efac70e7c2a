/** What a magic is, and most of the magics, a class to each. {@code MagicCatalog} lists them. */
package zvalbook.notebook.magics;
