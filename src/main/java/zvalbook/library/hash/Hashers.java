package zvalbook.library.hash;

import com.dynatrace.hash4j.hashing.HashStream128;
import com.dynatrace.hash4j.hashing.HashStream32;
import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.HashValue128;
import java.nio.ByteBuffer;
import java.security.MessageDigest;

/** The hashes that others compute for us, each as a {@link Hasher}. */
final class Hashers {
    private Hashers() {}

    record OfJdk(MessageDigest digest) implements Hasher {
        @Override
        public void update(byte[] bytes, int from, int to) {
            digest.update(bytes, from, to - from);
        }

        @Override
        public byte[] finish() {
            return digest.digest();
        }

        @Override
        public Hasher copy() {
            try {
                return new OfJdk((MessageDigest) digest.clone());
            } catch (CloneNotSupportedException e) {
                throw new IllegalStateException("this JDK cannot copy " + digest.getAlgorithm(), e);
            }
        }
    }

    /** @param lowFirst whether the low half of 128 bits is written first, as MurmurHash3's is */
    record OfHash4j(HashStream32 stream, boolean lowFirst) implements Hasher {
        OfHash4j(HashStream32 stream) {
            this(stream, false);
        }

        @Override
        public void update(byte[] bytes, int from, int to) {
            stream.putBytes(bytes, from, to - from);
        }

        @Override
        public byte[] finish() {
            ByteBuffer hash = ByteBuffer.allocate(stream.getHashBitSize() / Byte.SIZE);
            if (stream instanceof HashStream128 widest) {
                HashValue128 value = widest.get();
                hash.putLong(lowFirst ? 0 : Long.BYTES, value.getLeastSignificantBits());
                hash.putLong(lowFirst ? Long.BYTES : 0, value.getMostSignificantBits());
            } else if (stream instanceof HashStream64 wide) {
                hash.putLong(wide.getAsLong());
            } else {
                hash.putInt(stream.getAsInt());
            }
            return hash.array();
        }

        @Override
        public Hasher copy() {
            return new OfHash4j(stream.copy(), lowFirst);
        }
    }
}
