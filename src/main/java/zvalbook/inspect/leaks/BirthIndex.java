package zvalbook.inspect.leaks;

/** Finds a {@link Mark}'s entries by their blocks' births. A map of boxed numbers would take several times the heap's size. */
final class BirthIndex {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long[] births;

    /** Open addressing, at most half full. No block has entry 0, so that is an empty slot. */
    private final int[] slots;

    BirthIndex(int entries) {
        births = new long[entries];
        slots = new int[4 * Integer.highestOneBit(entries)];
    }

    void put(long birth, int entry) {
        births[entry] = birth;
        slots[slotOf(birth)] = entry;
    }

    /** Or {@link Mark#NONE}. */
    int find(long birth) {
        int entry = slots[slotOf(birth)];
        return entry == 0 ? Mark.NONE : entry;
    }

    private int slotOf(long birth) {
        int slot = (int) ((birth * GOLDEN_RATIO) >>> Integer.SIZE) & (slots.length - 1);
        while (slots[slot] != 0 && births[slots[slot]] != birth) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
