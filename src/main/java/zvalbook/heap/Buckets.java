package zvalbook.heap;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The keys of a hashed array, by position, and the hash chains that find a position by key. */
final class Buckets {
    /** The string key at each position, or null where the key is an integer. */
    final PhpString[] names;

    /** The integer key at each position, or the hash of the string key. */
    final long[] hashes;

    /** First the next position in each bucket's chain, then the heads of twice as many chains; all plus one, so zero ends it. */
    private final int[] links;

    /** Whether a copy of the array has these keys too, so that whoever changes them must take its own. */
    boolean shared;

    /** Its number among the {@link Shapes}, or zero if it is none. A shape's keys are all interned. */
    int shape;

    Buckets(int capacity) {
        this(new PhpString[capacity], new long[capacity], new int[3 * capacity]);
    }

    private Buckets(PhpString[] names, long[] hashes, int[] links) {
        this.names = names;
        this.hashes = hashes;
        this.links = links;
    }

    Buckets copy() {
        return new Buckets(names.clone(), hashes.clone(), links.clone());
    }

    /** The same keys in a table of another size, with no chains yet. */
    Buckets resized(int capacity) {
        return new Buckets(Arrays.copyOf(names, capacity), Arrays.copyOf(hashes, capacity), new int[3 * capacity]);
    }

    int find(long index) {
        int position = links[headOf(index)] - 1;
        while (position >= 0 && (hashes[position] != index || names[position] != null)) {
            position = links[position] - 1;
        }
        return position;
    }

    int find(PhpString name) {
        long hash = name.hashCode();
        int position = links[headOf(hash)] - 1;
        while (position >= 0) {
            PhpString candidate = names[position];
            if (candidate == name || (hashes[position] == hash && candidate != null && candidate.contentEquals(name))) {
                break;
            }
            position = links[position] - 1;
        }
        return position;
    }

    void insert(int position, @Nullable PhpString name, long hash) {
        names[position] = name;
        hashes[position] = hash;
        int head = headOf(hash);
        links[position] = links[head];
        links[head] = position + 1;
    }

    void remove(int position) {
        int link = headOf(hashes[position]);
        while (links[link] != position + 1) {
            link = links[link] - 1;
        }
        links[link] = links[position];
        names[position] = null;
    }

    void clearChains() {
        Arrays.fill(links, 0);
    }

    /** Folds the high bits in, so that keys with a common stride do not share one chain. */
    private int headOf(long hash) {
        int folded = (int) (hash ^ (hash >>> 32));
        return names.length + ((folded + (folded >>> 9) + (folded >>> 19)) & (2 * names.length - 1));
    }

    /**
     * Lets small arrays that serve as records share one Java table of keys, as JavaScript's objects share a hidden class.
     * A shape is a {@link Buckets} that never changes, and a literal key leads from one shape to the next. PHP sees none of it.
     */
    static final class Shapes {
        private static final int MAX_CAPACITY = 16;
        private static final int STEPS = 2048;

        private record Step(Buckets from, PhpString name, Buckets to) {}

        /** A cache by hash, so that its size is fixed however many shapes a program makes. */
        private final @Nullable Step[] steps = new Step[STEPS];

        private int shapes;
        private final Buckets smallest = asShape(new Buckets(PhpArray.MIN_CAPACITY));
        private final Buckets largest = asShape(new Buckets(MAX_CAPACITY));

        /** The keys of an array that has none yet. */
        Buckets empty(int capacity) {
            return capacity == PhpArray.MIN_CAPACITY
                    ? smallest
                    : capacity == MAX_CAPACITY ? largest : new Buckets(capacity);
        }

        /** The keys of a shape with one more, which is interned. */
        Buckets with(Buckets shape, int position, PhpString name) {
            int slot = (31 * shape.shape + name.hashCode()) & (STEPS - 1);
            Step step = steps[slot];
            return step != null && step.from == shape && step.name == name
                    ? step.to
                    : learn(slot, shape, position, name);
        }

        /** Returns a table of the array's own, so that keys which never recur cost one copy in all, not one each. */
        private Buckets learn(int slot, Buckets shape, int position, PhpString name) {
            Buckets own = shape.copy();
            own.insert(position, name, name.hashCode());
            steps[slot] = new Step(shape, name, asShape(own.copy()));
            return own;
        }

        private Buckets asShape(Buckets keys) {
            shapes = shapes % Integer.MAX_VALUE + 1;
            keys.shape = shapes;
            keys.shared = true;
            return keys;
        }
    }
}
