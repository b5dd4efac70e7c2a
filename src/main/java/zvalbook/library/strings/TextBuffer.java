package zvalbook.library.strings;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import zvalbook.heap.Behaviour;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;

/**
 * Text that is being put together outside the PHP heap, so that an error leaves nothing to release. It still obeys the
 * memory limit. The way in which it becomes a string decides the size of the block.
 */
public final class TextBuffer {
    private static final int CHECKED_FROM = 1 << 20;

    private final Heap heap;
    private byte[] bytes = new byte[64];
    private int length;

    public TextBuffer(Heap heap) {
        this.heap = heap;
    }

    public int length() {
        return length;
    }

    /** The backing array, which may be longer than the text. */
    public byte[] bytes() {
        return bytes;
    }

    public TextBuffer append(int oneByte) {
        reserve(1);
        bytes[length++] = (byte) oneByte;
        return this;
    }

    public TextBuffer append(String latin1) {
        reserve(latin1.length());
        for (int i = 0; i < latin1.length(); i++) {
            bytes[length++] = (byte) latin1.charAt(i);
        }
        return this;
    }

    public TextBuffer append(PhpString string) {
        return append(string.bytes(), 0, string.length());
    }

    public TextBuffer append(PhpString string, int from, int to) {
        return append(string.bytes(), from, to);
    }

    public TextBuffer append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
        return this;
    }

    /** Appends a byte a number of times, or not at all if the number is negative. */
    public TextBuffer repeat(int oneByte, long times) {
        if (times > 0) {
            reserve(times);
            Arrays.fill(bytes, length, length + (int) times, (byte) oneByte);
            length += (int) times;
        }
        return this;
    }

    public void truncate(int newLength) {
        length = newLength;
    }

    /** A block of just the right size. */
    public PhpString toExact() {
        return heap.newString(bytes, 0, length);
    }

    /** A block that asked for a number of bytes, and keeps what it did not use. */
    public PhpString toBlockOf(long askedBytes) {
        PhpString string = heap.allocateString(length, Math.max(askedBytes, PhpString.bytesFor(length)));
        System.arraycopy(bytes, 0, string.bytes(), 0, length);
        return string;
    }

    /** A block that asked for a number of bytes and was then cut to fit, which the allocator may do in place. */
    public PhpString toTrimmedFrom(long askedBytes) {
        return heap.resize(toBlockOf(askedBytes), length);
    }

    /** As the engine's own string builder finishes: grown by pages, cut to fit, and interned if empty. */
    public PhpString toBuilt() {
        return length == 0 ? PhpString.EMPTY : toBuiltEvenIfEmpty();
    }

    /** As {@link #toBuilt}, for a builder that has taken its block although nothing may have gone into it. */
    public PhpString toBuiltEvenIfEmpty() {
        return heap.profile().has(Behaviour.BUILT_STRINGS_KEEP_SPARE_ROOM)
                ? toBlockOf(builderBytes())
                : toTrimmedFrom(builderBytes());
    }

    /** What the engine's string builder has asked for by the time it holds this text. */
    public long builderBytes() {
        return PhpString.builderBytesFor(length);
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
    }

    private void reserve(long more) {
        if (more > bytes.length - length) {
            long needed = length + more;
            if (needed >= CHECKED_FROM) {
                Blocks.requireRoom(heap, needed);
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(PhpString.MAX_LENGTH, Math.max(needed, 2L * bytes.length)));
        }
    }
}
