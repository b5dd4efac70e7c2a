/** How names, values, blocks and paths are written in every view. */
package zvalbook.view.words;
