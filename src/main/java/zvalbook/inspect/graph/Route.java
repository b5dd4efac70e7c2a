package zvalbook.inspect.graph;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way from a root to a zval. The middle of a long one is left out.
 *
 * @param head its first steps, of which the very first is a root
 * @param skipped the number of steps between the head and the tail
 */
public record Route(List<Step> head, int skipped, List<Step> tail) {
    public Route {
        head = List.copyOf(head);
        tail = List.copyOf(tail);
    }

    /** What kind of thing holds a count. */
    public enum Role {
        VARIABLE,
        STATIC_VARIABLE,
        STATIC_PROPERTY,
        CONSTANT,
        /** The default of a property or a parameter, or the first value of a static variable. */
        DEFAULT,
        LITERAL,
        /** The engine or the library: a handler, a buffer, a cache. */
        ENGINE,
        /** No root at all: the route starts at a block, with this index as its number, that nothing alive leads to. */
        GARBAGE,
        /** A call on the stack, by its function's name. The next step is what in its frame holds the count. */
        CALL,
        ELEMENT,
        KEY,
        PROPERTY,
        /** An object, whose table of properties is the array that it holds. */
        PROPERTY_TABLE,
        /** An element of an exception's trace. */
        TRACE,
        /** The zval inside a reference. */
        REFERENCE,
        /** A closure's captured or static variable. */
        CAPTURE,
        THIS,
        FRAME_VARIABLE,
        TEMPORARY,
        ARGUMENT,
        WEAK_MAP_VALUE,
        /** A value in a heap or an SplObjectStorage. */
        STORED,
        /** What a builtin object or a resource keeps out of a script's sight. */
        STATE
    }

    /**
     * One count on the way.
     *
     * @param name a key, a mangled property name, a variable without its dollar sign, or a label; null for an index
     * @param key the way to the key of a WeakMap's value, if it is known
     */
    public record Step(
            Role role,
            @Nullable String name,
            long index,
            @Nullable Route key) {}

    public boolean startsInGarbage() {
        return head.get(0).role() == Role.GARBAGE;
    }

    public int length() {
        return head.size() + skipped + tail.size();
    }
}
