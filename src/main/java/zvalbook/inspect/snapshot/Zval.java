package zvalbook.inspect.snapshot;

import zvalbook.heap.Type;

/**
 * A copy of one zval.
 *
 * @param bits an integer, or the raw bits of a float
 * @param node the block that it points at, as an id in the {@link SnapshotGraph}; 0 if the value lives in the zval
 */
public record Zval(Type type, long bits, int node) {
    public static final int BYTES = 16;
    public static final Zval UNDEF = new Zval(Type.UNDEF, 0, 0);

    public boolean hasNode() {
        return node != 0;
    }

    public double asDouble() {
        return Double.longBitsToDouble(bits);
    }
}
