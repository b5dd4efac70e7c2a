package zvalbook.heap;

/** The type of a zval. The first eleven ordinals are the engine's own IS_* numbers. */
public enum Type {
    UNDEF,
    NULL,
    FALSE,
    TRUE,
    LONG,
    DOUBLE,
    STRING,
    ARRAY,
    OBJECT,
    RESOURCE,
    REFERENCE,
    INDIRECT;

    /** This type in a set of types held as a bit mask. */
    public int bit() {
        return 1 << ordinal();
    }
}
