package zvalbook.inspect.graph;

/** How the source of an edge in a {@link HeapGraph} holds its target. */
public enum Hold {
    /** By one of the target's counts. */
    COUNT,
    /** By a count on an array that is a part of the source, as a table of variables or of properties is. */
    TABLE,
    /** From a WeakMap to a value. The count lasts only while the key, which is the edge's partner, lives too. */
    WEAK_VALUE,
    /** The same count again, from the key. Its partner is the map. */
    KEYED_VALUE,
    /** Not at all: a WeakReference to its object, or a WeakMap to a key. */
    WEAK_POINTER,
    /**
     * Through the VM, which lists the count among its roots but releases it with the source: a closure's code and its
     * name, or an object's table of weak holders.
     */
    ENGINE
}
