/** The functions that a notebook has and PHP has not. */
package zvalbook.library.display;
