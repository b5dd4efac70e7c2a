package zvalbook.compiler.footprint;

/** The sizes of the engine's structs for compiled code. */
final class StructSizes {
    static final int POINTER = 8;
    static final int ZVAL = 16;
    static final int OP = 32;
    static final int OP_ARRAY = 256;
    static final int INTERNAL_FUNCTION = 160;
    static final int ARG_INFO = 32;
    static final int LIVE_RANGE = 12;
    static final int TRY_CATCH_ELEMENT = 16;
    static final int TYPE = 16;
    static final int CLASS_ENTRY = 520;
    static final int CLASS_NAME = 16;
    static final int CLASS_CONSTANT = 56;
    static final int PROPERTY_INFO = 72;
    static final int ITERATOR_FUNCS = 48;
    static final int ARRAYACCESS_FUNCS = 32;
    static final int ATTRIBUTE_HEADER = 40;
    static final int ATTRIBUTE_ARG = 24;
    static final int ARRAY = 56;

    private static final int MIN_TABLE_SLOTS = 8;
    private static final int HASHED_SLOT = 40;

    private StructSizes() {}

    /** The storage of a hash table that has grown to a number of entries. */
    static long table(int entries) {
        return entries == 0 ? 0 : HASHED_SLOT * slotsFor(entries);
    }

    static long list(int entries) {
        return ZVAL * slotsFor(entries) + POINTER;
    }

    private static long slotsFor(int entries) {
        return entries <= MIN_TABLE_SLOTS ? MIN_TABLE_SLOTS : 2L * Integer.highestOneBit(entries - 1);
    }
}
