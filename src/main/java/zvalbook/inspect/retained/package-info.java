/** What keeps each block alive, and what would go with it. Start at {@link zvalbook.inspect.retained.Retention}. */
package zvalbook.inspect.retained;
