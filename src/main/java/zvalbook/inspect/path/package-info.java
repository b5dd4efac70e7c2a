/** The grammar of paths, which the views print and the magics read. It knows no heap, and all its text is in Latin-1. */
package zvalbook.inspect.path;
