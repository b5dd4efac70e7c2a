/** Answers about code that is being typed: completion, tooltips, and whether it is complete. */
package zvalbook.notebook.editor;
