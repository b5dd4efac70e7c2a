package zvalbook.library.support;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.MemoryExhausted;
import zvalbook.operators.Numbers;

/** The ways in which library functions ask for a string's block, which decide how large it is. */
public final class StringBlocks {
    private static final int ALIGNMENT = 8;

    private StringBlocks() {}

    /** A new string of count * size + extra bytes. zend_string_safe_alloc() aligns the fixed part first, so it may ask for more. */
    public static PhpString product(Heap heap, long count, long size, long extra) {
        long length = extra + checkedProduct(count, size, aligned(extra));
        return heap.allocateString(length, count * size + aligned(extra));
    }

    /** The bytes that {@link #product} asks for. */
    public static long productBytes(long count, long size, long extra) {
        return checkedProduct(count, size, aligned(extra)) + aligned(extra);
    }

    /** Part of a string: the string itself if that is all of it, interned if it is at most one byte, else a copy. */
    public static PhpString slice(Heap heap, PhpString string, int from, int to) {
        return to - from == string.length() ? string.retain() : heap.string(string.bytes(), from, to);
    }

    /** Part of a string in a new block, however short it is. */
    public static PhpString copy(Heap heap, PhpString string, int from, int to) {
        return heap.newString(string.bytes(), from, to);
    }

    /** Stops a computation whose result PHP would have no room for, before Java spends time and memory on it. */
    public static void requireRoom(Heap heap, long length) {
        heap.allocator().free(heap.allocator().allocate(PhpString.bytesFor(length)));
        if (length > PhpString.MAX_LENGTH / 2) {
            heap.releaseTemporary(heap.allocateString(length));
        }
    }

    private static long aligned(long length) {
        return (PhpString.bytesFor(length) + ALIGNMENT - 1) & -ALIGNMENT;
    }

    private static long checkedProduct(long count, long size, long offset) {
        if (Numbers.productOverflows(count, size) || count * size > Long.MAX_VALUE - offset) {
            throw MemoryExhausted.overflow(count, size, offset);
        }
        return count * size;
    }
}
