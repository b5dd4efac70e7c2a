package zvalbook.library.hash;

import java.util.Arrays;

/** The keyed hash of RFC 2104. The JDK's Mac has no MD2, and takes no empty key. */
record Hmac(Hasher inner, Hasher outer) implements Hasher {
    private static final int INNER_PAD = 0x36;
    private static final int OUTER_PAD = 0x5c;

    static Hmac of(Algorithm algorithm, byte[] key) {
        byte[] shortKey = key.length > algorithm.blockBytes
                ? algorithm.start(0).update(key).finish()
                : key;
        return new Hmac(keyed(algorithm, shortKey, INNER_PAD), keyed(algorithm, shortKey, OUTER_PAD));
    }

    private static Hasher keyed(Algorithm algorithm, byte[] key, int pad) {
        byte[] block = Arrays.copyOf(key, algorithm.blockBytes);
        for (int i = 0; i < block.length; i++) {
            block[i] = (byte) (block[i] ^ pad);
        }
        return algorithm.start(0).update(block);
    }

    @Override
    public void update(byte[] bytes, int from, int to) {
        inner.update(bytes, from, to);
    }

    @Override
    public byte[] finish() {
        return outer.update(inner.finish()).finish();
    }

    @Override
    public Hasher copy() {
        return new Hmac(inner.copy(), outer.copy());
    }
}
