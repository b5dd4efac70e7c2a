/**
 * Gives a fresh VM the functions, classes, constants and autoloaders of a notebook, and none of its variables. Start at
 * {@link zvalbook.notebook.prelude.Prelude}.
 */
package zvalbook.notebook.prelude;
