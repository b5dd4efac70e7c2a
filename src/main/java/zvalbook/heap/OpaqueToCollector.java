package zvalbook.heap;

/**
 * An object that shows the cycle collector nothing of what it holds, as an engine's iterator without a get_gc handler
 * does. What it holds counts as held from outside, so a cycle that leads through it is never collected.
 */
public interface OpaqueToCollector {}
