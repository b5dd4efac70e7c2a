package zvalbook.inspect.trace;

import zvalbook.inspect.snapshot.Amount;

/**
 * The work of a snippet, and what is among the bytes that it kept.
 *
 * @param garbage what only waits for the cycle collector
 * @param storeBytes by how much the engine's table of objects grew
 */
public record SnippetCost(Cost work, Amount garbage, long storeBytes) {}
