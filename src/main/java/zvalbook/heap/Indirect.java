package zvalbook.heap;

import org.jspecify.annotations.Nullable;

/**
 * A pointer to a slot. Symbol tables and property tables hold these for variables and properties that live in a frame
 * or an object, and a fetch for writing leaves one in its temporary.
 */
public final class Indirect extends Value implements Place {
    private final Slots owner;
    private final int index;

    public Indirect(Slots owner, int index) {
        super(Type.INDIRECT, NOT_COUNTED);
        this.owner = owner;
        this.index = index;
    }

    public Slots owner() {
        return owner;
    }

    public int index() {
        return index;
    }

    @Override
    public @Nullable Value get() {
        return isDangling() ? null : owner.valueAt(index);
    }

    @Override
    public Place target() {
        Value raw = isDangling() ? null : owner.rawAt(index);
        return raw instanceof Ref ref ? ref : this;
    }

    @Override
    public void set(@Nullable Value value) {
        owner.setAt(index, value);
    }

    /** An error handler can free the array that an instruction is writing into. Its slots then read as UNDEF. */
    private boolean isDangling() {
        return owner instanceof PhpArray array && array.dying;
    }
}
