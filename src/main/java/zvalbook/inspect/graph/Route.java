package zvalbook.inspect.graph;

import java.util.Optional;
import zvalbook.inspect.path.HeapPath;

/**
 * The way from a root to a zval.
 *
 * @param path a long one has gaps
 * @param length its steps, those in the gaps too
 * @param startsInGarbage whether it starts at no root, but at a block that nothing alive leads to
 */
public record Route(HeapPath path, int length, boolean startsInGarbage) {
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

    /** One route for both, such as {@code $log->buffer[*]->order}, if they differ only in going to siblings. */
    public Optional<Route> mergedWith(Route other) {
        return path.mergedWith(other.path).map(merged -> new Route(merged, length, startsInGarbage));
    }
}
