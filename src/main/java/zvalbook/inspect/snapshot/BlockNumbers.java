package zvalbook.inspect.snapshot;

import java.util.IdentityHashMap;
import zvalbook.heap.Block;

/** Numbers blocks as they are first shown. A block keeps its number, and no other ever gets it. */
public final class BlockNumbers {
    private final IdentityHashMap<Block, Integer> numbers = new IdentityHashMap<>();
    private int last;

    /** The same numbers, to go on from without changing these. */
    public BlockNumbers copy() {
        BlockNumbers copy = new BlockNumbers();
        copy.numbers.putAll(numbers);
        copy.last = last;
        return copy;
    }

    public int assign(Block block) {
        return numbers.computeIfAbsent(block, unnumbered -> ++last);
    }

    /** The number of a block, or 0 if it has not been shown. */
    public int find(Block block) {
        return numbers.getOrDefault(block, 0);
    }

    public void forgetFreed() {
        numbers.keySet().removeIf(Blocks::isFreed);
    }
}
