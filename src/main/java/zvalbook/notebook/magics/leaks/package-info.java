/** The magics that find leaks. */
package zvalbook.notebook.magics.leaks;
