/** The table under a cell, and the other views of symbols and their values. */
package zvalbook.view.table;
