package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/** An array or an object: a block with slots, which can therefore be part of a cycle. */
public abstract sealed class Container extends Block implements Slots permits PhpArray, PhpObject {
    static final Value[] NO_VALUES = {};
    static final int NOT_BUFFERED = 0;

    /** The root index of what may never enter the buffer. */
    static final int NEVER_BUFFERED = -1;

    /** The first halves, open to compiled code. Only this package may replace either array. */
    public Value[] values;

    /** Made when the first number is stored, since many containers never hold one. */
    public long @Nullable [] numbers;

    int rootIndex = NOT_BUFFERED;

    /** Set once its contents are being released, so that a cycle leading back here does not free it twice. */
    boolean dying;

    private boolean visiting;

    Container(Type type, int refcount, int address, Value[] values) {
        super(type, refcount, address);
        this.values = values;
    }

    /** Whether some of its slots may point at freed blocks. Only a destructor that its release has called can see that. */
    public final boolean isDying() {
        return dying;
    }

    @Override
    public final @Nullable Value rawAt(int index) {
        return values[index];
    }

    @Override
    public final long bitsAt(int index) {
        return numbers == null ? 0 : numbers[index];
    }

    @Override
    public final void setRawAt(int index, @Nullable Value raw, long bits) {
        values[index] = raw;
        if (Tag.marksNumber(raw)) {
            if (numbers == null) {
                numbers = new long[values.length];
            }
            numbers[index] = bits;
        }
    }

    @Override
    public final void setBitsAt(int index, long bits) {
        numbers[index] = bits;
    }

    @Override
    public final @Nullable Value valueAt(int index) {
        Value raw = values[index];
        return Tag.marksNumber(raw) ? Tag.box(raw, numbers[index]) : raw;
    }

    @Override
    public final void setAt(int index, @Nullable Value value) {
        setRawAt(index, Tag.rawOf(value), Tag.bitsOf(value));
    }

    /** Fills a slot with a copy of another's value as {@link Value#retainAsElement} makes it, without boxing a number. */
    public final void copyElement(int index, Container source, int sourceIndex) {
        Value raw = source.values[sourceIndex];
        if (raw instanceof Ref) {
            setAt(index, raw.retainAsElement());
        } else {
            raw.countUp();
            setRawAt(index, raw, source.bitsAt(sourceIndex));
        }
    }

    /** Whether it enters the root buffer when its count drops without reaching zero. */
    public final boolean isCollectable() {
        return rootIndex != NEVER_BUFFERED;
    }

    /** Its slot in the root buffer; meaningful only for a possible root. */
    public final int rootIndex() {
        return rootIndex;
    }

    public final boolean isPossibleRoot() {
        return rootIndex > NOT_BUFFERED;
    }

    /**
     * Marks this container as being walked by a recursive function such as var_dump. Returns false, and marks nothing,
     * if it already is: the walk has met a cycle. Pair a true result with {@link #endVisit}.
     */
    public final boolean beginVisit() {
        if (visiting) {
            return false;
        }
        visiting = isCounted();
        return true;
    }

    public final void endVisit() {
        if (visiting) {
            visiting = false;
        }
    }

    /** Whether all that it holds, apart from strings, is in its slots. */
    final boolean holdsOnlySlots() {
        return this instanceof PhpArray
                || (getClass() == PhpObject.class
                        && ((PhpObject) this).propertyTable() == null
                        && ((PhpObject) this).hasStandardHandlers()
                        && !((PhpObject) this).weaklyHeld);
    }

    /** Releases everything that it holds and frees its storage, but not the block itself. */
    abstract void freeContents(Heap heap);

    /**
     * The marks of the cycle collector. They are bytes rather than an enum, because storing a reference passes the barrier of
     * Java's own collector.
     */
    static final class Color {
        /** In use, as far as is known. */
        static final byte BLACK = 0;

        /** A possible root. */
        static final byte PURPLE = 1;

        /** The counts that it holds have been taken off. */
        static final byte GREY = 2;

        /** Nothing outside the grey graph seems to hold it. */
        static final byte WHITE = 3;

        private Color() {}
    }
}
