package zvalbook.regex.unicode;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable set of characters, as an inversion list: the ascending points at which membership changes. */
public final class CodePointSet {
    /** One more than the highest code point. */
    public static final int LIMIT = 0x110000;

    public static final CodePointSet NONE = new CodePointSet(new int[0]);
    public static final CodePointSet ALL = range(0, LIMIT - 1);
    public static final CodePointSet ASCII = range(0, 0x7f);

    // Truth tables: bit 2a + b says whether a character is in the result, if a and b say so of the operands.
    private static final int EITHER = 0b1110;
    private static final int BOTH = 0b1000;
    private static final int ONLY_FIRST = 0b0100;
    private static final int ONLY_ONE = 0b0110;

    private final int[] bounds;

    CodePointSet(int[] bounds) {
        this.bounds = bounds;
    }

    public static CodePointSet of(int codePoint) {
        return range(codePoint, codePoint);
    }

    /** Both ends are included. */
    public static CodePointSet range(int first, int last) {
        return new CodePointSet(new int[] {first, last + 1});
    }

    /** Each two characters of the text are the ends of a range, as in "09AF". */
    public static CodePointSet ranges(String ends) {
        Builder set = new Builder();
        for (int i = 0; i < ends.length(); i += 2) {
            set.add(ends.charAt(i), ends.charAt(i + 1));
        }
        return set.build();
    }

    public boolean contains(int codePoint) {
        int found = Arrays.binarySearch(bounds, codePoint);
        return ((found < 0 ? ~found : found + 1) & 1) == 1;
    }

    public boolean isEmpty() {
        return bounds.length == 0;
    }

    public boolean isAscii() {
        return isEmpty() || bounds[bounds.length - 1] <= 0x80;
    }

    public int size() {
        int size = 0;
        for (int range = 0; range < rangeCount(); range++) {
            size += last(range) - first(range) + 1;
        }
        return size;
    }

    public int rangeCount() {
        return bounds.length / 2;
    }

    public int first(int range) {
        return bounds[2 * range];
    }

    public int last(int range) {
        return bounds[2 * range + 1] - 1;
    }

    public CodePointSet union(CodePointSet other) {
        if (isEmpty()) {
            return other;
        }
        return other.isEmpty() || other == this ? this : combine(other, EITHER);
    }

    public CodePointSet intersection(CodePointSet other) {
        return isEmpty() || other.isEmpty() ? NONE : combine(other, BOTH);
    }

    public CodePointSet minus(CodePointSet other) {
        return combine(other, ONLY_FIRST);
    }

    public CodePointSet symmetricDifference(CodePointSet other) {
        return combine(other, ONLY_ONE);
    }

    public CodePointSet complement() {
        return ALL.minus(this);
    }

    private CodePointSet combine(CodePointSet other, int truthTable) {
        int[] mine = bounds;
        int[] theirs = other.bounds;
        int[] result = new int[mine.length + theirs.length];
        int count = 0;
        int i = 0;
        int j = 0;
        while (i < mine.length || j < theirs.length) {
            int a = i < mine.length ? mine[i] : Integer.MAX_VALUE;
            int b = j < theirs.length ? theirs[j] : Integer.MAX_VALUE;
            i += a <= b ? 1 : 0;
            j += b <= a ? 1 : 0;
            if (((truthTable >> (2 * (i & 1) + (j & 1))) & 1) != (count & 1)) {
                result[count++] = a < b ? a : b;
            }
        }
        return new CodePointSet(Arrays.copyOf(result, count));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CodePointSet set && Arrays.equals(bounds, set.bounds);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bounds);
    }

    /** Collects ranges in any order. */
    public static final class Builder {
        private long[] ranges = new long[8];
        private int count;

        public void add(int first, int last) {
            if (count == ranges.length) {
                ranges = Arrays.copyOf(ranges, 2 * count);
            }
            ranges[count++] = ((long) first << Integer.SIZE) | (last + 1);
        }

        public CodePointSet build() {
            Arrays.sort(ranges, 0, count);
            int[] bounds = new int[2 * count];
            int used = 0;
            for (int i = 0; i < count; i++) {
                int from = (int) (ranges[i] >> Integer.SIZE);
                int to = (int) ranges[i];
                if (used > 0 && from <= bounds[used - 1]) {
                    bounds[used - 1] = Math.max(bounds[used - 1], to);
                } else {
                    bounds[used++] = from;
                    bounds[used++] = to;
                }
            }
            return new CodePointSet(Arrays.copyOf(bounds, used));
        }
    }
}
