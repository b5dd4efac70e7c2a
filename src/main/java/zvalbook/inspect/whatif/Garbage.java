package zvalbook.inspect.whatif;

import zvalbook.inspect.snapshot.Amount;

/** The blocks that only a cycle keeps alive, and that the collector would find from its possible roots. */
public record Garbage(int blocks, Amount amount) {}
