/** A traced cell: as the table of {@code %%trace}, and as the diagrams that {@code %%step} goes through. */
package zvalbook.view.trace;
