package zvalbook.inspect.snapshot;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;

/**
 * A copy of one value, with just enough of its contents for a preview.
 *
 * @param number that of its block, or 0 if it is not counted
 */
public record ValueSketch(int number, Zval zval, SnapshotGraph graph) {
    public static ValueSketch of(Heap heap, BlockNumbers numbers, Value value) {
        Capture capture = new Capture(heap, Limits.SKETCH, null);
        Zval zval = capture.add(value);
        return new ValueSketch(value.isCounted() ? numbers.assign((Block) value) : 0, zval, capture.finish());
    }

    /** Null if the value lives in the zval. */
    public @Nullable BlockCopy node() {
        return graph.nodeOf(zval);
    }

    public boolean isCounted() {
        return number != 0;
    }

    /** Meaningful only if it {@link #isCounted}. */
    public int refcount() {
        return node().header().refcount();
    }
}
