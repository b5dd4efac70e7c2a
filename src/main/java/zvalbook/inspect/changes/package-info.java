/** What a cell did to each symbol: the rows of the table. */
package zvalbook.inspect.changes;
