/** What the protocol needs of a language. {@link zvalbook.jupyter.language.Kernel} is the interface. */
package zvalbook.jupyter.language;
