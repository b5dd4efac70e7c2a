package zvalbook.syntax.ast;

/** The modifiers as written, with no default visibility added. The bits are those of Zend's {@code ZEND_ACC_} flags. */
public record Modifiers(int bits) {
    public static final int PUBLIC = 1;
    public static final int PROTECTED = 1 << 1;
    public static final int PRIVATE = 1 << 2;
    public static final int STATIC = 1 << 4;
    public static final int FINAL = 1 << 5;
    public static final int ABSTRACT = 1 << 6;
    public static final int READONLY = 1 << 7;
    public static final int PUBLIC_SET = 1 << 10;
    public static final int PROTECTED_SET = 1 << 11;
    public static final int PRIVATE_SET = 1 << 12;

    public static final int VISIBILITY = PUBLIC | PROTECTED | PRIVATE;
    public static final int SET_VISIBILITY = PUBLIC_SET | PROTECTED_SET | PRIVATE_SET;

    public static final Modifiers NONE = new Modifiers(0);

    /** Whether any of the given bits is set. */
    public boolean has(int mask) {
        return (bits & mask) != 0;
    }

    public boolean isEmpty() {
        return bits == 0;
    }
}
