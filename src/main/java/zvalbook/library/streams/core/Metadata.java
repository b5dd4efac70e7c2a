package zvalbook.library.streams.core;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.files.Stat;

/** An array that is being filled as {@code add_assoc_*} fills one: each key is a new, counted string. */
public record Metadata(Heap heap, PhpArray array) {
    public void put(String name, Value owned) {
        PhpString key = heap.newString(name);
        array.put(key, owned);
        heap.release(key);
    }

    public void put(String name, String text) {
        put(name, heap.newString(text));
    }

    public void putState(boolean blocks, boolean isAtEnd) {
        put("timed_out", Tag.FALSE);
        put("blocked", Tag.of(blocks));
        put("eof", Tag.of(isAtEnd));
    }

    /** The owned result of {@code stat()}: each field by number, and then again by name. */
    public static PhpArray of(Heap heap, Stat stat) {
        Metadata result = new Metadata(heap, heap.newArray(0));
        long[] values = stat.values();
        for (long value : values) {
            result.array.push(PhpInt.of(value));
        }
        for (int field = 0; field < values.length; field++) {
            result.put(Stat.FIELDS.get(field), PhpInt.of(values[field]));
        }
        return result.array;
    }
}
