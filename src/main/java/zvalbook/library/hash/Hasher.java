package zvalbook.library.hash;

import zvalbook.heap.PhpString;
import zvalbook.operators.Host;

/** One hash that is being computed. */
interface Hasher {
    void update(byte[] bytes, int from, int to);

    /** The hash, in PHP's order of bytes. The hasher is good for no more. */
    byte[] finish();

    Hasher copy();

    default Hasher update(byte[] bytes) {
        update(bytes, 0, bytes.length);
        return this;
    }

    /** Takes a long string in pieces, so that an interrupt is noticed. */
    default Hasher update(Host host, PhpString data) {
        int piece = 1 << 16;
        for (long from = 0; from < data.length(); from += piece) {
            host.pollInterrupt();
            update(data.bytes(), (int) from, (int) Math.min(from + piece, data.length()));
        }
        return this;
    }
}
