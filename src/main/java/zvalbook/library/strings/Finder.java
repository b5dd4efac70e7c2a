package zvalbook.library.strings;

import java.util.Arrays;
import zvalbook.heap.PhpString;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Host;

/** Finds one string in another, with or without regard to ASCII case, in time that grows with the distance to it. */
public final class Finder {
    public static final int NOT_FOUND = -1;

    private static final int POSITIONS_BETWEEN_POLLS = 1 << 16;

    /** Near misses may cost this many comparisons, and a few for each position, before the search turns to hashing. */
    private static final int TOLERATED_WASTE = 1 << 10;

    private static final int WASTE_PER_POSITION = 4;
    private static final long HASH_FACTOR = 1_000_003;

    private static final int MOST_REMEMBERED = 1 << 16;
    private static final int[] NONE = {};

    private final Host host;
    private final byte[] haystack;
    private final byte[] needle;
    private final int haystackLength;
    private final int needleLength;
    private final boolean ignoreCase;
    private int[] counted = NONE;
    private int candidates;

    public Finder(Host host, PhpString haystack, PhpString needle) {
        this(host, haystack, needle, false);
    }

    Finder(Host host, PhpString haystack, PhpString needle, boolean ignoreCase) {
        this.host = host;
        this.haystack = haystack.bytes();
        this.needle = needle.bytes();
        this.ignoreCase = ignoreCase;
        haystackLength = haystack.length();
        needleLength = needle.length();
    }

    /** The first match that starts at or after a position. */
    public int next(int from) {
        return next(from, haystackLength);
    }

    /** The first match that lies in a range. */
    private int next(int from, int to) {
        if (needleLength == 0) {
            return from;
        }
        int last = to - needleLength;
        long wasted = 0;
        for (int at = nextStart(from, last); at != NOT_FOUND; at = nextStart(at + 1, last)) {
            pollAt(++candidates);
            int equal = needleLength == 1 ? 1 : equalBytesAt(at);
            if (equal == needleLength) {
                return at;
            }
            wasted += equal;
            if (isTooWasteful(wasted, at - from)) {
                return byRollingHash(at, last, 1);
            }
        }
        return NOT_FOUND;
    }

    /** The next position, up to a last one, that has the needle's first byte. */
    private int nextStart(int from, int last) {
        int caseBit = ignoreCase && Ascii.isLetter(needle[0]) ? 'a' - 'A' : 0;
        int first = needle[0] | caseBit;
        int at = from;
        while (at <= last) {
            for (int stop = at + Math.min(last - at, POSITIONS_BETWEEN_POLLS); at <= stop; at++) {
                if ((haystack[at] | caseBit) == first) {
                    return at;
                }
            }
            host.pollInterrupt();
        }
        return NOT_FOUND;
    }

    /** The last match that starts between two positions, or at one of them. */
    public int previous(int earliest, int latest) {
        int from = Math.min(latest, haystackLength - needleLength);
        long wasted = 0;
        for (int at = from; at >= earliest; at--) {
            int equal = equalBytesAt(at);
            if (equal == needleLength) {
                return at;
            }
            wasted += equal;
            if (equal > 0 && isTooWasteful(wasted, from - at)) {
                return byRollingHash(at, earliest, -1);
            }
            pollAt(at);
        }
        return NOT_FOUND;
    }

    /** The number of matches that lie in a range and do not overlap. The needle is not empty. */
    public int count(int from, int to) {
        int count = 0;
        for (int at = next(from, to); at != NOT_FOUND; at = next(at + needleLength, to)) {
            if (count == counted.length && count < MOST_REMEMBERED) {
                counted = Arrays.copyOf(counted, Math.max(4, 4 * count));
            }
            if (count < counted.length) {
                counted[count] = at;
            }
            count++;
        }
        return count;
    }

    /** One of the matches that {@link #count} has found. Those that it could not remember are searched for from a position. */
    int counted(int number, int from) {
        return number < counted.length ? counted[number] : next(from);
    }

    private boolean matchesAt(int at) {
        return at >= 0 && at <= haystackLength - needleLength && equalBytesAt(at) == needleLength;
    }

    private int equalBytesAt(int at) {
        int equal = 0;
        while (equal < needleLength && fold(haystack[at + equal]) == fold(needle[equal])) {
            equal++;
        }
        return equal;
    }

    private int fold(byte c) {
        return ignoreCase ? Ascii.toLower(c) : c;
    }

    private static boolean isTooWasteful(long wasted, long positions) {
        return wasted > TOLERATED_WASTE + WASTE_PER_POSITION * positions;
    }

    private void pollAt(int progress) {
        if ((progress & (POSITIONS_BETWEEN_POLLS - 1)) == 0) {
            host.pollInterrupt();
        }
    }

    /** Moves a window to its last position by a step of 1 or -1, and compares it only where its hash is the needle's. */
    private int byRollingHash(int from, int last, int step) {
        int trailing = step > 0 ? 0 : needleLength - 1;
        long wanted = 0;
        long hash = 0;
        long weight = 1;
        for (int i = 0; i < needleLength; i++) {
            wanted = wanted * HASH_FACTOR + fold(needle[trailing + i * step]);
            hash = hash * HASH_FACTOR + fold(haystack[from + trailing + i * step]);
            weight *= HASH_FACTOR;
        }
        int at = from;
        while (hash != wanted || !matchesAt(at)) {
            if (at == last) {
                return NOT_FOUND;
            }
            hash = hash * HASH_FACTOR
                    + fold(haystack[at + trailing + needleLength * step])
                    - weight * fold(haystack[at + trailing]);
            at += step;
            pollAt(at);
        }
        return at;
    }
}
