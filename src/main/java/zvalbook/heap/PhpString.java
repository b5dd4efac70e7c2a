package zvalbook.heap;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.alloc.Allocator;

/**
 * A zend_string: bytes with a length and a cached hash. Only its sole owner may change it. Two strings are
 * {@code equals} when their bytes are; tell blocks apart by identity.
 */
public final class PhpString extends Block implements Comparable<PhpString> {
    public static final int HEADER_BYTES = 24;

    /** What the engine's string builder asks for at first. */
    public static final int BUILDER_BYTES = 256;

    private static final int BUILDER_STEP = 4096;

    /** The longest string that fits a Java array with its header. */
    public static final int MAX_LENGTH = Integer.MAX_VALUE - 64;

    public static final PhpString EMPTY = new PhpString(new byte[0], 0);
    /** Up to this length, a loop is quicker than the JVM's vectorised routines. */
    private static final int SHORT_LENGTH = 8;

    private static final byte VALID_UTF8 = 1;
    private static final byte UNCHANGED = 2;

    private static final PhpString[] ONE_BYTE = new PhpString[256];

    static {
        for (int i = 0; i < ONE_BYTE.length; i++) {
            ONE_BYTE[i] = new PhpString(new byte[] {(byte) i}, 1);
        }
    }

    byte[] bytes;
    int length;
    int askedBytes;
    private int hash;

    private PhpString(byte[] bytes, int length) {
        super(Type.STRING, NOT_COUNTED, Allocator.NOWHERE);
        this.bytes = bytes;
        this.length = length;
    }

    PhpString(byte[] bytes, int length, int askedBytes, int address) {
        super(Type.STRING, 1, address);
        this.bytes = bytes;
        this.length = length;
        this.askedBytes = askedBytes;
    }

    /** The shared, interned string of one byte. */
    public static PhpString ofByte(int value) {
        return ONE_BYTE[value & 0xff];
    }

    /**
     * An interned string that belongs to the engine and to no heap, so it may be a Java constant. {@link Heap#intern}
     * also makes equal strings identical.
     */
    public static PhpString permanent(String latin1) {
        if (latin1.length() <= 1) {
            return latin1.isEmpty() ? EMPTY : ofByte(latin1.charAt(0));
        }
        return new PhpString(latin1.getBytes(StandardCharsets.ISO_8859_1), latin1.length());
    }

    /** A part of this string as a key to look up. Like {@link #permanent}, it belongs to no heap. */
    public PhpString lookupKey(int from, int to) {
        return new PhpString(Arrays.copyOfRange(bytes, from, to), to - from);
    }

    /** The bytes that a string of this length asks for: header, text and a closing NUL. */
    public static long bytesFor(long length) {
        return HEADER_BYTES + length + 1;
    }

    /** What the engine's string builder has asked for by the time it holds text of this length. */
    public static long builderBytesFor(long length) {
        long needed = bytesFor(length);
        return needed <= BUILDER_BYTES ? BUILDER_BYTES : (needed + BUILDER_STEP - 1) & -BUILDER_STEP;
    }

    @Override
    public PhpString retain() {
        countUp();
        return this;
    }

    public int length() {
        return length;
    }

    public boolean isEmpty() {
        return length == 0;
    }

    public boolean isInterned() {
        return !isCounted();
    }

    public int askedBytes() {
        return askedBytes;
    }

    /** The byte at an index, from 0 to 255. */
    public int byteAt(int index) {
        return bytes[index] & 0xff;
    }

    /** The backing array, which may be longer than the string. Write to it only to fill a string just allocated. */
    public byte[] bytes() {
        return bytes;
    }

    public byte[] toByteArray() {
        return Arrays.copyOf(bytes, length);
    }

    /** Changes one byte of a string that has no other holder. */
    public void setByte(int index, int value) {
        bytes[index] = (byte) value;
        forgetHash();
    }

    void forgetHash() {
        hash = 0;
        color = 0;
    }

    /** The engine's IS_STR_VALID_UTF8, which spares some functions a check or a copy. */
    public boolean isKnownUtf8() {
        return (color & VALID_UTF8) != 0 || length == 0 || (length == 1 && isInterned() && bytes[0] >= 0);
    }

    /** Notes that a check has found the text to be valid UTF-8. An interned string cannot be marked. */
    public void markUtf8() {
        if (isCounted()) {
            color |= VALID_UTF8;
        }
    }

    /** For a cache that knows this string by identity: sets a mark that any change of its bytes removes. */
    public void markUnchanged() {
        if (isCounted()) {
            color |= UNCHANGED;
        }
    }

    public boolean isUnchanged() {
        return !isCounted() || (color & UNCHANGED) != 0;
    }

    public boolean contentEquals(PhpString other) {
        return this == other || (length == other.length && hasBytesOf(other));
    }

    private boolean hasBytesOf(PhpString other) {
        if (length > SHORT_LENGTH) {
            return Arrays.equals(bytes, 0, length, other.bytes, 0, length);
        }
        int at = 0;
        while (at < length && bytes[at] == other.bytes[at]) {
            at++;
        }
        return at == length;
    }

    /** Whether another string's bytes stand at an offset, which may lie outside this one. */
    public boolean hasAt(int offset, PhpString part) {
        return offset >= 0
                && offset <= length - part.length
                && Arrays.equals(bytes, offset, offset + part.length, part.bytes, 0, part.length);
    }

    /** Copies the text into the bytes of another string. */
    public void copyTo(byte[] target, int offset) {
        copy(bytes, 0, target, offset, length);
    }

    /** System.arraycopy for ranges that do not overlap, and are mostly short. */
    public static void copy(byte[] source, int from, byte[] target, int offset, int count) {
        if (count > SHORT_LENGTH) {
            System.arraycopy(source, from, target, offset, count);
            return;
        }
        for (int at = 0; at < count; at++) {
            target[offset + at] = source[from + at];
        }
    }

    @Override
    public int compareTo(PhpString other) {
        return Arrays.compareUnsigned(bytes, 0, length, other.bytes, 0, other.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhpString string && contentEquals(string);
    }

    /** The low bits of the engine's hash (times 33, plus the byte), with the top bit set to tell it from "unknown". */
    @Override
    public int hashCode() {
        return hash != 0 ? hash : computeHash();
    }

    private int computeHash() {
        int sum = 5381;
        for (int i = 0; i < length; i++) {
            sum = sum * 33 + bytes[i];
        }
        hash = sum | Integer.MIN_VALUE;
        return hash;
    }

    @Override
    public void listEdges(Edges edges) {}

    /** The bytes as ISO 8859-1, one char for each. */
    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
    }

    /** A text as C reads it. The name of an anonymous class, for one, goes on after a NUL. */
    public static String beforeNul(String latin1) {
        int nul = latin1.indexOf('\0');
        return nul < 0 ? latin1 : latin1.substring(0, nul);
    }
}
