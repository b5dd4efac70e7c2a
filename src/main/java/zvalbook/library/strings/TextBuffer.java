package zvalbook.library.strings;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.Host;
import zvalbook.profile.Behaviour;

/**
 * Text that is being put together. The way in which it becomes a string decides the size of the block.
 *
 * <p>A buffer from {@link #inBlock} or {@link #builder} holds a block of the PHP heap while it is written, as the
 * engine's own does, and belongs in a try-with-resources statement. Any other takes its block only at the end, so that
 * an error leaves nothing to release; it still obeys the memory limit. All of them take an interrupt as they grow.
 */
public final class TextBuffer implements AutoCloseable {
    private static final int CHECKED_FROM = 1 << 20;
    private static final int BYTES_BETWEEN_POLLS = 1 << 16;
    private static final int FIRST_BYTES = 64;

    private final Heap heap;
    private final Host host;
    private final boolean isBuilder;
    private final Scratch block;
    private long askedBytes;
    private byte[] bytes = new byte[FIRST_BYTES];
    private int length;

    /** The length up to which an append has nothing to see to. */
    private int room;

    public TextBuffer(Host host) {
        this(host, false);
    }

    private TextBuffer(Host host, boolean isBuilder) {
        this.host = host;
        this.heap = host.heap();
        this.isBuilder = isBuilder;
        block = heap.scratch();
        room = isBuilder ? -1 : FIRST_BYTES;
    }

    /** For a function that takes its result's block beforehand. */
    public static TextBuffer inBlock(Host host, long askedBytes) {
        return new TextBuffer(host).resizeBlock(askedBytes);
    }

    /** The engine's smart_str, which takes a block at the first append and lets it grow by pages. */
    public static TextBuffer builder(Host host) {
        return new TextBuffer(host, true);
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

    /** The length of the longest text that the block has room for. */
    public long capacity() {
        return askedBytes - PhpString.bytesFor(0);
    }

    /** Takes the block, or gives it another size as {@code erealloc} does. */
    public TextBuffer resizeBlock(long newBytes) {
        block.resize(newBytes);
        askedBytes = newBytes;
        return this;
    }

    /** The block as it is, which keeps the room that it did not use. */
    public PhpString toBlock() {
        if (length > capacity()) {
            resizeBlock(PhpString.bytesFor(length));
        }
        boolean isRoomy = bytes.length - length > length / 4;
        return heap.adoptString(block, askedBytes, isRoomy ? Arrays.copyOf(bytes, length) : bytes, length);
    }

    /** A block of just the right size. One that is there is cut to fit, which the allocator may do in place. */
    public PhpString toExact() {
        return resizeBlock(PhpString.bytesFor(length)).toBlock();
    }

    /** A block that asked for a number of bytes, and keeps what it did not use. */
    public PhpString toBlockOf(long newBytes) {
        return resizeBlock(Math.max(newBytes, PhpString.bytesFor(length))).toBlock();
    }

    /** As the engine's own string builder finishes: grown by pages, cut to fit, and interned if empty. */
    public PhpString toBuilt() {
        return length == 0 ? PhpString.EMPTY : toBuiltEvenIfEmpty();
    }

    /** As {@link #toBuilt}, for a builder that has taken its block although nothing may have gone into it. */
    public PhpString toBuiltEvenIfEmpty() {
        resizeBlock(Math.max(askedBytes, PhpString.builderBytesFor(length)));
        return host.has(Behaviour.BUILT_STRINGS_KEEP_SPARE_ROOM) ? toBlock() : toExact();
    }

    @Override
    public String toString() {
        return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
    }

    /** Frees the block, unless it has become a string. */
    @Override
    public void close() {
        block.close();
    }

    /** Makes room for more bytes at once, as smart_str_alloc does. */
    public void reserve(long more) {
        if (more > room - length) {
            makeRoom(length + more);
        }
    }

    private void makeRoom(long needed) {
        host.pollInterrupt();
        if (isBuilder && needed >= capacity()) {
            // A builder that is just full grows, unless that is its first append.
            resizeBlock(PhpString.builderBytesFor(askedBytes == PhpString.BUILDER_BYTES ? needed + 1 : needed));
        }
        if (needed > bytes.length) {
            if (needed > PhpString.MAX_LENGTH || (needed >= CHECKED_FROM && needed > capacity())) {
                StringBlocks.requireRoom(heap, needed);
            }
            bytes = Arrays.copyOf(bytes, (int) Math.min(PhpString.MAX_LENGTH, Math.max(needed, 2L * bytes.length)));
        }
        long nextStop = Math.min(needed + BYTES_BETWEEN_POLLS, bytes.length);
        room = (int) (isBuilder ? Math.min(nextStop, capacity() - 1) : nextStop);
    }
}
