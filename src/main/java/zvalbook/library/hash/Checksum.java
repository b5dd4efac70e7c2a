package zvalbook.library.hash;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** A hash whose whole state is one word, changed by each byte. The JDK's checksums cannot be copied, as hash_copy() must. */
final class Checksum implements Hasher {
    private static final long WORD = 0xffffffffL;
    private static final int ADLER_MODULUS = 65521;

    private static final long[] CRC_32 = reflectedTable(0xedb88320L);
    private static final long[] CRC_32C = reflectedTable(0x82f63b78L);
    private static final long[] CRC_BZIP2 = forwardTable(0x04c11db7L);

    private final int size;
    private final LongBinaryOperator step;
    private final LongUnaryOperator last;
    private long state;

    private Checksum(int size, long state, LongBinaryOperator step, LongUnaryOperator last) {
        this.size = size;
        this.state = state;
        this.step = step;
        this.last = last;
    }

    static Checksum adler32() {
        return new Checksum(
                Integer.BYTES,
                1,
                (sums, next) -> {
                    long low = ((sums & 0xffff) + next) % ADLER_MODULUS;
                    return (((sums >>> 16) + low) % ADLER_MODULUS) << 16 | low;
                },
                sums -> sums);
    }

    static Checksum crc32(boolean castagnoli) {
        long[] table = castagnoli ? CRC_32C : CRC_32;
        return new Checksum(
                Integer.BYTES, WORD, (crc, next) -> (crc >>> 8) ^ table[(int) (crc ^ next) & 0xff], crc -> ~crc);
    }

    /** What PHP calls crc32: that of bzip2, with its bytes the other way round. */
    static Checksum bzip2Crc() {
        return new Checksum(
                Integer.BYTES,
                WORD,
                (crc, next) -> (crc << 8) ^ CRC_BZIP2[(int) ((crc >>> 24) ^ next) & 0xff],
                crc -> Integer.reverseBytes((int) ~crc));
    }

    /** Fowler, Noll and Vo's. Variant 1a mixes each byte in before it multiplies. */
    static Checksum fnv(int size, boolean isVariantA) {
        long prime = size == Long.BYTES ? 0x100000001b3L : 0x01000193L;
        long basis = size == Long.BYTES ? 0xcbf29ce484222325L : 0x811c9dc5L;
        return new Checksum(
                size, basis, (hash, next) -> isVariantA ? (hash ^ next) * prime : (hash * prime) ^ next, hash -> hash);
    }

    /** Jenkins's one-at-a-time hash. */
    static Checksum joaat() {
        return new Checksum(
                Integer.BYTES,
                0,
                (hash, next) -> {
                    long mixed = ((hash + next) * 1025) & WORD;
                    return mixed ^ (mixed >>> 6);
                },
                hash -> {
                    long mixed = (hash * 9) & WORD;
                    return (mixed ^ (mixed >>> 11)) * 32769;
                });
    }

    @Override
    public void update(byte[] bytes, int from, int to) {
        for (int i = from; i < to; i++) {
            state = step.applyAsLong(state, bytes[i] & 0xff);
        }
    }

    @Override
    public byte[] finish() {
        byte[] word =
                ByteBuffer.allocate(Long.BYTES).putLong(last.applyAsLong(state)).array();
        return Arrays.copyOfRange(word, Long.BYTES - size, Long.BYTES);
    }

    @Override
    public Hasher copy() {
        return new Checksum(size, state, step, last);
    }

    private static long[] reflectedTable(long polynomial) {
        return table(crc -> crc, crc -> (crc >>> 1) ^ (-(crc & 1) & polynomial));
    }

    private static long[] forwardTable(long polynomial) {
        return table(crc -> crc << 24, crc -> (crc << 1) ^ (-(crc >>> 31 & 1) & polynomial));
    }

    private static long[] table(LongUnaryOperator ofByte, LongUnaryOperator oneBit) {
        long[] table = new long[256];
        for (int value = 0; value < table.length; value++) {
            table[value] = ofByte.applyAsLong(value);
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                table[value] = oneBit.applyAsLong(table[value]);
            }
        }
        return table;
    }
}
