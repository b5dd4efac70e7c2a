/** What {@code %verify} needs: a journal of the code that a VM ran, and a second run of that code on real PHP. */
package zvalbook.notebook.replay;
