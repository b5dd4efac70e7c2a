package zvalbook.library.support;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** Fills the arrays of named fields that some functions return. */
public final class Fields {
    private Fields() {}

    /** The engine allocates such a key afresh on each call, so it takes heap bytes and has a count. */
    public static void put(Heap heap, PhpArray array, String name, Value owned) {
        PhpString key = heap.newString(name);
        array.put(key, owned);
        heap.releaseTemporary(key);
    }
}
