/** The text that a reflector turns into. */
package zvalbook.library.reflection.text;
