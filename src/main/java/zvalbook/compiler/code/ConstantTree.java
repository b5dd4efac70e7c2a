package zvalbook.compiler.code;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;

/**
 * The size of a constant expression as the engine keeps it: one block of {@code zend_ast} nodes, and a string for each
 * name in it.
 *
 * @param nameBytes as the allocator rounds them
 */
public record ConstantTree(long nodeBytes, long nameBytes) {
    /** A node that holds a value or a constant's name. */
    public static final int LEAF_BYTES = 24;

    private static final int HEADER_BYTES = 8;

    public static long nodeBytes(int children) {
        return HEADER_BYTES + (long) Long.BYTES * children;
    }

    /** The tree that makes an enum's case, of the names of both and of the case's value if it has one. */
    public static ConstantTree ofCase(@Nullable Initializer value) {
        ConstantTree backing = value instanceof Initializer.Computed computed
                ? computed.tree()
                : new ConstantTree(value == null ? 0 : LEAF_BYTES, 0);
        return new ConstantTree(nodeBytes(3) + 2 * LEAF_BYTES + backing.nodeBytes, backing.nameBytes);
    }

    public long bytes() {
        return Allocator.roundedUp(HEADER_BYTES + nodeBytes) + nameBytes;
    }
}
