/** When the sun rises and sets. */
package zvalbook.library.time.sun;
