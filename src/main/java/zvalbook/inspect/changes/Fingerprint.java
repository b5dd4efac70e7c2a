package zvalbook.inspect.changes;

import java.util.IdentityHashMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Allocator;

/**
 * A 64-bit hash of a sequence of zvals, keys and texts, which stands in for a copy of them. Each step is one to one, so
 * a change of a single word always shows.
 */
final class Fingerprint {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
    private static final long KIND_WEIGHT = 0x6C8E9CF570932BD5L;
    private static final int WORD = -1;
    private static final int UNDEF = -2;
    private static final int TEXT = -3;

    /** Up to this length, a loop is quicker than setting up a checksum. */
    private static final int SHORT_TEXT = 64;

    /** A counted string is met once in a walk, so only a long one is worth remembering for the other walks. */
    private static final int LONG_TEXT = 4096;

    private final Checksums checksums;
    private long hash;
    private long bytesRead;

    /** The checksums of long strings, for walks between which no code runs. Each is then read only once. */
    static final class Checksums {
        private final IdentityHashMap<PhpString, Long> known = new IdentityHashMap<>();
        private final CRC32 first = new CRC32();
        private final CRC32C second = new CRC32C();

        /** Two polynomials make 64 bits, and the processor computes both at the speed of memory. */
        private long compute(PhpString string) {
            first.reset();
            first.update(string.bytes(), 0, string.length());
            second.reset();
            second.update(string.bytes(), 0, string.length());
            return first.getValue() << Integer.SIZE | second.getValue();
        }
    }

    Fingerprint(Checksums checksums) {
        this.checksums = checksums;
    }

    /** Ends the hash of one block, which has a place in its walk. The walk's is their sum, so that one can be exchanged. */
    long endBlock(int place) {
        addWord(place);
        long ended = hash;
        hash = 0;
        return ended;
    }

    /** The bytes of text that another walk would have to read again. */
    long bytesRead() {
        return bytesRead;
    }

    void addWord(long word) {
        mix(WORD, word);
    }

    /** A counted block goes in by its address, which tells it from the other live ones. Its contents do not. */
    void addSlot(@Nullable Value raw, long bits) {
        if (Tag.marksNumber(raw)) {
            mix(raw.type().ordinal(), bits);
        } else if (raw instanceof PhpString string && !Allocator.isOnHeap(string.address())) {
            addText(string);
        } else if (raw instanceof Block block) {
            mix(block.type().ordinal(), block.address());
        } else {
            mix(raw == null ? UNDEF : raw.type().ordinal(), 0);
        }
    }

    void addValue(Value value) {
        if (value instanceof PhpInt number) {
            addSlot(Tag.LONG, number.value());
        } else if (value instanceof PhpFloat number) {
            addSlot(Tag.DOUBLE, Double.doubleToRawLongBits(number.value()));
        } else {
            addSlot(value, 0);
        }
    }

    void addText(PhpString string) {
        int length = string.length();
        if (length > SHORT_TEXT) {
            addLongText(string);
            return;
        }
        bytesRead += length;
        int from = 0;
        for (; length - from > Long.BYTES; from += Long.BYTES) {
            mix(TEXT, pack(string.bytes(), from, from + Long.BYTES));
        }
        mix(TEXT - length, pack(string.bytes(), from, length));
    }

    private void addLongText(PhpString string) {
        boolean remembered = string.isInterned() || string.length() > LONG_TEXT;
        bytesRead += remembered ? 0 : string.length();
        mix(TEXT, remembered ? checksums.known.computeIfAbsent(string, checksums::compute) : checksums.compute(string));
        addWord(string.length());
    }

    private static long pack(byte[] bytes, int from, int to) {
        long word = 0;
        for (int at = from; at < to; at++) {
            word = word << Byte.SIZE | (bytes[at] & 0xff);
        }
        return word;
    }

    /** The word passes through MurmurHash3's finalizer first, which need not wait for the step before. */
    private void mix(int kind, long word) {
        long spread = (word ^ word >>> 33) * 0xFF51AFD7ED558CCDL;
        spread = (spread ^ spread >>> 33) * 0xC4CEB9FE1A85EC53L;
        hash = Long.rotateLeft(hash * MULTIPLIER, 29) + (spread ^ spread >>> 33) + kind * KIND_WEIGHT;
    }
}
