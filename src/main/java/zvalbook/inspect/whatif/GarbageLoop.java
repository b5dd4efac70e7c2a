package zvalbook.inspect.whatif;

import zvalbook.inspect.graph.Route;
import zvalbook.inspect.snapshot.ValueSketch;

/**
 * The pieces of garbage that loops of one shape keep. A piece is some blocks that all lead to each other, with what hangs
 * from them.
 *
 * @param start a block on the loop of the first piece
 * @param route a shortest one from that block back to it
 * @param blocks those of all the pieces together, as are the bytes
 */
public record GarbageLoop(ValueSketch start, Route route, int pieces, int blocks, long bytes) {}
