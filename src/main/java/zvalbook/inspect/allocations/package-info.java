/** Records where and when each allocation was made, for as long as a view asks for that. */
package zvalbook.inspect.allocations;
