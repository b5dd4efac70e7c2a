package zvalbook.inspect.leaks;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Type;
import zvalbook.inspect.retained.BlockKind;

/**
 * A path without its keys, such as {@code $log->handlers[*]->buffer[*]}, with the kind of block at each step. Like siblings
 * have one shape, and so do all the nodes of a linked list or a tree. Equal shapes of one mark are one object.
 */
final class Shape {
    /** Arrays that are nested deeper than this are taken for the links of a list. */
    private static final int MAX_NESTING = 6;

    /**
     * One step of a shape.
     *
     * @param name that of a variable or a property; empty for any element
     * @param kind null for a table, which is a part of its holder
     */
    record Link(String name, boolean isKey, @Nullable BlockKind kind) {}

    private final @Nullable Shape holder;
    private final Link link;
    private final int depth;
    private final Map<Link, Shape> held = new HashMap<>();

    private Shape(@Nullable Shape holder, Link link) {
        this.holder = holder;
        this.link = link;
        depth = holder == null ? 0 : holder.depth + 1;
    }

    static Shape root() {
        return new Shape(null, new Link("", false, null));
    }

    /** The shape of what is one step further, which in a recursive structure is this one or one above it. */
    Shape then(Link next) {
        return held.computeIfAbsent(next, unknown -> {
            Shape earlier = next.kind() == null ? null : repeatedBy(next.kind());
            return earlier == null ? new Shape(this, next) : earlier;
        });
    }

    private @Nullable Shape repeatedBy(BlockKind kind) {
        Shape nearest = this;
        while (nearest != null && !kind.equals(nearest.link.kind())) {
            nearest = nearest.holder;
        }
        int nesting = 0;
        for (Shape above = this; above.isList(); above = above.holder) {
            nesting++;
        }
        boolean repeats = kind.type() == Type.OBJECT || (kind.type() == Type.ARRAY && nesting >= MAX_NESTING);
        return repeats ? nearest : null;
    }

    /** Only for the shape of a block. */
    BlockKind kind() {
        return link.kind();
    }

    boolean isKey() {
        return link.isKey();
    }

    /** Whether its blocks are arrays or references, which are there only to hold others. */
    boolean isList() {
        return link.kind() != null && (kind().type() == Type.ARRAY || kind().type() == Type.REFERENCE);
    }

    int depth() {
        return depth;
    }
}
