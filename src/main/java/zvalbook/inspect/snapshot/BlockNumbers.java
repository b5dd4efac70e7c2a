package zvalbook.inspect.snapshot;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.vm.LibraryState;

/** Numbers blocks as they are first shown. A block keeps its number, and no other ever gets it. */
public final class BlockNumbers implements LibraryState {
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

    /** The block that has a number, or null if it has been freed or none has had it. */
    public @Nullable Block block(int number) {
        return numbers.entrySet().stream()
                .filter(entry -> entry.getValue() == number && !Blocks.isFreed(entry.getKey()))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(null);
    }

    public boolean wasGiven(int number) {
        return number >= 1 && number <= last;
    }

    /** The numbers of the blocks that are still there, from the lowest. */
    public IntStream inUse() {
        return numbers.entrySet().stream()
                .filter(entry -> !Blocks.isFreed(entry.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sorted();
    }

    @Override
    public void recovered(Predicate<Block> isKept) {
        numbers.keySet().removeIf(isKept.negate());
    }

    public void forgetFreed() {
        numbers.keySet().removeIf(Blocks::isFreed);
    }
}
