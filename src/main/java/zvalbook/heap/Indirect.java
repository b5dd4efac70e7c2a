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
        Value raw = isDangling() ? null : Slots.read(owner, index);
        return Tag.marksNumber(raw) ? Tag.box(raw, owner.bitsAt(index)) : raw;
    }

    @Override
    public Place target() {
        Value raw = isDangling() ? null : Slots.read(owner, index);
        return raw instanceof Ref ref ? ref : this;
    }

    @Override
    public void set(@Nullable Value value) {
        Slots.write(owner, index, Tag.rawOf(value), Tag.bitsOf(value));
    }

    /** An error handler can free the array that an instruction is writing into. Its slots then read as UNDEF. */
    private boolean isDangling() {
        return owner instanceof PhpArray array && array.dying;
    }
}
