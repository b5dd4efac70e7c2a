package zvalbook.heap;

/** What a zval holds. */
public abstract sealed class Value permits Tag, PhpInt, PhpFloat, Indirect, Block {
    /** The refcount of scalars, interned strings and the immutable empty array, so that counting needs no type test. */
    static final int NOT_COUNTED = -1;

    private static final Type[] TYPES = Type.values();

    /** A number rather than a Type, which makes each value smaller and a test against a set of types one shift. */
    private final byte type;

    /** The collector's {@code Color}. It fits beside the type. A string, which the collector never visits, has flags here. */
    byte color;

    int refcount;

    Value(Type type, int refcount) {
        this.type = (byte) type.ordinal();
        this.refcount = refcount;
    }

    public final Type type() {
        return TYPES[type];
    }

    /** Whether its type is in a set of {@link Type#bit}s. */
    public final boolean isOneOf(int types) {
        return (types >> type & 1) != 0;
    }

    public final boolean isCounted() {
        return refcount >= 0;
    }

    /** The number of holders; meaningful only if {@link #isCounted}. */
    public final int refcount() {
        return refcount;
    }

    /** Counts one more holder. */
    public Value retain() {
        countUp();
        return this;
    }

    /** As {@link #retain}, for hot code: the JIT can inline this without knowing the value's class. */
    public final void countUp() {
        if (refcount >= 0) {
            refcount++;
        }
    }

    /** The value behind a reference, or this value itself; borrowed. */
    public final Value deref() {
        return this instanceof Ref ref ? ref.get() : this;
    }

    /**
     * An owned copy as array functions make it: a reference that has other holders stays a reference, and a lone one
     * gives up its value.
     */
    public final Value retainAsElement() {
        return (this instanceof Ref ref && refcount == 1 ? ref.get() : this).retain();
    }
}
