package zvalbook.inspect.snapshot;

import org.jspecify.annotations.Nullable;

/**
 * A zval inside an array or an object.
 *
 * @param name a string key, a mangled property name or the label of some state; null for an integer key
 * @param declaredType the type of a typed property that is UNDEF
 */
public record Entry(
        Kind kind,
        @Nullable String name,
        long index,
        Zval zval,
        @Nullable String declaredType) {
    /** How the container holds the zval. */
    public enum Kind {
        ELEMENT,
        PROPERTY,
        /** What a builtin class keeps out of a script's sight: a closure's captures, a generator's variables. */
        STATE
    }
}
