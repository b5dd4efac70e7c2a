/** The magics, a class to each. {@link zvalbook.notebook.magics.Magics} lists them. */
package zvalbook.notebook.magics;
