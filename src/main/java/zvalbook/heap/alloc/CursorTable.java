package zvalbook.heap.alloc;

/**
 * The memory of the engine's table of {@code ArrayCursor cursors}, EG(ht_iterators). Sixteen fit in the engine's own
 * globals. Beyond those the table moves to the heap, where it grows by eight at a time and never shrinks.
 */
public final class CursorTable {
    private static final int SLOT_BYTES = 16;
    private static final int BUILT_IN_SLOTS = 16;
    private static final int GROWTH_SLOTS = 8;

    private final Allocator allocator;
    private int address = Allocator.NOWHERE;
    private int capacity = BUILT_IN_SLOTS;
    private int taken;

    public CursorTable(Allocator allocator) {
        this.allocator = allocator;
    }

    public void takeSlot() {
        if (taken == capacity) {
            address = allocator.reallocate(address, (long) (capacity + GROWTH_SLOTS) * SLOT_BYTES);
            capacity += GROWTH_SLOTS;
        }
        taken++;
    }

    public void giveSlot() {
        taken--;
    }

    /** {@link Allocator#NOWHERE} until it has moved to the heap. */
    public int address() {
        return address;
    }
}
