package zvalbook.operators;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** The operators {@code .} and {@code .=}. With an empty string on one side, the result shares the other side. */
public final class Concatenation {
    private static final int SHORT = 256;

    private Concatenation() {}

    public static PhpString concat(Host host, Value left, Value right) {
        Heap heap = host.heap();
        PhpString head = Conversion.toString(host, left);
        PhpString tail = null;
        try {
            tail = Conversion.toString(host, right);
            return join(heap, head, tail);
        } finally {
            heap.releaseTemporary(head);
            heap.releaseTemporary(tail);
        }
    }

    /** Joins two borrowed strings. */
    public static PhpString join(Heap heap, PhpString left, PhpString right) {
        if (left.isEmpty()) {
            return right.retain();
        }
        if (right.isEmpty()) {
            return left.retain();
        }
        return copyBoth(heap, left, right);
    }

    /** As {@link #concat}, for a borrowed string and an integer. */
    public static PhpString joinNumber(Host host, PhpString left, long right) {
        boolean isPlain = right > 9 && right <= Integer.MAX_VALUE && !left.isEmpty() && left.length() < SHORT;
        return isPlain && !host.heap().isWatched()
                ? joinDigits(host.heap(), left, (int) right)
                : concat(host, left, PhpInt.of(right));
    }

    /** Writes an integer straight after a string. The engine's string for the number is allocated, but never made. */
    private static PhpString joinDigits(Heap heap, PhpString left, int right) {
        int digits = Conversion.digitsOf(right);
        int scratch = heap.allocator().allocate(PhpString.bytesFor(digits));
        try {
            PhpString joined = heap.allocateExtensible(left.length() + digits);
            left.copyTo(joined.bytes(), 0);
            Conversion.writeDigits(right, joined.bytes(), joined.length());
            return joined;
        } finally {
            heap.allocator().free(scratch);
        }
    }

    /** A new string, even if one side is empty. */
    public static PhpString copyBoth(Heap heap, PhpString left, PhpString right) {
        long length = (long) left.length() + right.length();
        PhpString joined = length < SHORT ? heap.allocateExtensible((int) length) : heap.allocateString(length);
        left.copyTo(joined.bytes(), 0);
        right.copyTo(joined.bytes(), left.length());
        return joined;
    }

    /** Takes an owned string and appends a borrowed one, which may be the same: in place, if nobody else holds it. */
    public static PhpString append(Heap heap, PhpString ownedLeft, PhpString right) {
        int leftLength = ownedLeft.length();
        int rightLength = right.length();
        if (leftLength == 0) {
            right.retain();
            heap.releaseTemporary(ownedLeft);
            return right;
        }
        if (rightLength == 0) {
            return ownedLeft;
        }
        PhpString longer = heap.resize(ownedLeft, (long) leftLength + rightLength);
        PhpString.copy(right.bytes(), 0, longer.bytes(), leftLength, rightLength);
        return longer;
    }
}
