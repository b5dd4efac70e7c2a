package zvalbook.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container.Color;
import zvalbook.heap.alloc.IntStack;

/**
 * The arrays and objects whose count has dropped without reaching zero. The order of its slots decides the order in
 * which garbage is destroyed, so they are reused and compacted as the engine does it.
 */
final class RootBuffer {
    static final int FIRST = 1;

    private static final int FIRST_SIZE = 16 * 1024;
    private static final int GROWTH_STEP = 128 * 1024;

    private final IntStack vacated = new IntStack();
    private Container[] slots = new Container[FIRST_SIZE];
    private int size = FIRST_SIZE;
    private int end = FIRST;

    int count() {
        return end - FIRST - vacated.size();
    }

    /** One past the last slot in use. */
    int end() {
        return end;
    }

    /** The number of slots that the engine would have allocated. */
    int size() {
        return size;
    }

    boolean hasRoomBelow(int threshold) {
        return end < threshold || !vacated.isEmpty();
    }

    @Nullable
    Container get(int index) {
        return slots[index];
    }

    void add(Container root) {
        if (vacated.isEmpty() && end == size) {
            grow();
        }
        put(vacated.isEmpty() ? end++ : vacated.pop(), root);
    }

    void remove(Container root) {
        slots[root.rootIndex] = null;
        vacated.push(root.rootIndex);
        root.rootIndex = Container.NOT_BUFFERED;
        root.color = Color.BLACK;
    }

    /** Fills the gaps from the front with roots from the back. */
    void compact() {
        int newEnd = FIRST + count();
        int last = end - 1;
        for (int gap = FIRST; gap < newEnd && !vacated.isEmpty(); gap++) {
            if (slots[gap] == null) {
                while (slots[last] == null) {
                    last--;
                }
                put(gap, slots[last]);
                slots[last] = null;
            }
        }
        end = newEnd;
        vacated.clear();
    }

    void grow() {
        size += Math.min(size, GROWTH_STEP);
        if (size > slots.length) {
            slots = Arrays.copyOf(slots, Math.max(size, 2 * slots.length));
        }
    }

    private void put(int index, Container root) {
        slots[index] = root;
        root.rootIndex = index;
    }
}
