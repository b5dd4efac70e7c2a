package zvalbook.library.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Appleby's MurmurHash3 of 128 bits in four lanes of 32, the one variant that hash4j lacks. */
final class Murmur3c implements Hasher {
    private static final int LANES = 4;
    private static final int[] MULTIPLIERS = {0x239b961b, 0xab0e9789, 0x38b34ae5, 0xa1e38b93};
    private static final int[] ADDENDS = {0x561ccd1b, 0x0bcaa747, 0x96cd1c35, 0x32ac3b17};

    private final int[] lanes = new int[LANES];
    private final ByteBuffer block = ByteBuffer.allocate(LANES * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private int length;

    Murmur3c(int seed) {
        Arrays.fill(lanes, seed);
    }

    @Override
    public void update(byte[] bytes, int from, int to) {
        length += to - from;
        for (int i = from; i < to; i++) {
            if (!block.put(bytes[i]).hasRemaining()) {
                for (int lane = 0; lane < LANES; lane++) {
                    int turned = Integer.rotateLeft(lanes[lane] ^ scrambled(lane), 19 - 2 * lane);
                    lanes[lane] = (turned + lanes[(lane + 1) % LANES]) * 5 + ADDENDS[lane];
                }
                block.clear();
            }
        }
    }

    @Override
    public byte[] finish() {
        Arrays.fill(block.array(), block.position(), block.capacity(), (byte) 0);
        Arrays.setAll(lanes, lane -> lanes[lane] ^ scrambled(lane) ^ length);
        crossLanes();
        Arrays.setAll(lanes, lane -> avalanche(lanes[lane]));
        crossLanes();
        ByteBuffer hash = ByteBuffer.allocate(block.capacity());
        hash.asIntBuffer().put(lanes);
        return hash.array();
    }

    @Override
    public Hasher copy() {
        Murmur3c copy = new Murmur3c(0);
        System.arraycopy(lanes, 0, copy.lanes, 0, LANES);
        copy.block.put(block.array(), 0, block.position());
        copy.length = length;
        return copy;
    }

    private int scrambled(int lane) {
        int word = block.getInt(lane * Integer.BYTES) * MULTIPLIERS[lane];
        return Integer.rotateLeft(word, 15 + lane) * MULTIPLIERS[(lane + 1) % LANES];
    }

    private void crossLanes() {
        int sum = Arrays.stream(lanes).sum();
        Arrays.setAll(lanes, lane -> lane == 0 ? sum : lanes[lane] + sum);
    }

    private static int avalanche(int word) {
        int mixed = (word ^ (word >>> 16)) * 0x85ebca6b;
        mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
        return mixed ^ (mixed >>> 16);
    }
}
