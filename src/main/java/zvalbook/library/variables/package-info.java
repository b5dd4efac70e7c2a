/** The functions that test, convert and print variables. */
package zvalbook.library.variables;
