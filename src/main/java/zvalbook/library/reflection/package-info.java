/** PHP's Reflection extension, and the functions that list what is declared. */
package zvalbook.library.reflection;
