package zvalbook.library.variables;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.ArrayStorage;
import zvalbook.heap.Heap;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;

/**
 * The var_hash of a serialize(): it numbers the values in the order written, and holds those that may come again. Its
 * hash table is only counted, at two buckets for each value: one has the number, and the other the count.
 */
final class Numbering {
    static final int WRITTEN_AS_NULL = -1;

    private static final int HEADER_BYTES = 64;
    private static final int FIRST_CAPACITY = 16;

    /** The number of the value that was written last. */
    int last;

    private final Heap heap;
    private final IdentityHashMap<Value, Integer> numbers = new IdentityHashMap<>();
    private final List<Value> held = new ArrayList<>();
    private final Scratch header;
    private Scratch table;
    private int capacity;

    Numbering(Heap heap) {
        this.heap = heap;
        header = heap.scratch(HEADER_BYTES);
        table = heap.scratch();
    }

    /** The number under which a value was written. If there is none, it gets the last one, and is held from now on. */
    @Nullable
    Integer findOrAdd(Value value) {
        Integer number = numbers.putIfAbsent(value, last);
        if (number == null) {
            if (2 * held.size() == capacity) {
                grow();
            }
            held.add(value.retain());
        }
        return number;
    }

    void markWrittenAsNull(Value value) {
        numbers.replace(value, WRITTEN_AS_NULL);
    }

    private void grow() {
        capacity = Math.max(FIRST_CAPACITY, 2 * capacity);
        Scratch larger = heap.scratch(ArrayStorage.hashedBytes(capacity));
        table.close();
        table = larger;
    }

    void free() {
        held.forEach(heap::release);
        table.close();
        header.close();
    }
}
