package zvalbook.library.strings;

import java.util.Arrays;
import zvalbook.heap.PhpString;

/** Finds one string in another, with or without regard to ASCII case. */
final class Finder {
    static final int NOT_FOUND = -1;

    /** Trying a longer needle at every position could take hours, which no interrupt would end. */
    private static final int LONG_NEEDLE = 256;

    private static final long HASH_FACTOR = 1_000_003;

    private static final int MOST_REMEMBERED = 1 << 16;
    private static final int[] NONE = {};

    private final byte[] haystack;
    private final byte[] needle;
    private final int haystackLength;
    private final int needleLength;
    private int[] counted = NONE;

    Finder(PhpString haystack, PhpString needle) {
        this(haystack, needle, false);
    }

    Finder(PhpString haystack, PhpString needle, boolean ignoreCase) {
        this.haystack = ignoreCase ? Ascii.lowerBytes(haystack) : haystack.bytes();
        this.needle = ignoreCase ? Ascii.lowerBytes(needle) : needle.bytes();
        haystackLength = haystack.length();
        needleLength = needle.length();
    }

    /** The first match that starts at or after a position. */
    int next(int from) {
        if (needleLength == 0) {
            return from;
        }
        if (needleLength > LONG_NEEDLE) {
            return byRollingHash(from, 1);
        }
        byte first = needle[0];
        int last = haystackLength - needleLength;
        for (int at = from; at <= last; at++) {
            if (haystack[at] == first && (needleLength == 1 || matchesAt(at))) {
                return at;
            }
        }
        return NOT_FOUND;
    }

    /** The last match that starts at or before a position. */
    int previous(int from) {
        int at = Math.min(from, haystackLength - needleLength);
        if (needleLength > LONG_NEEDLE) {
            return byRollingHash(at, -1);
        }
        while (at >= 0 && !matchesAt(at)) {
            at--;
        }
        return Math.max(at, NOT_FOUND);
    }

    /** The number of matches that lie in a range and do not overlap. The needle is not empty. */
    int count(int from, int to) {
        int count = 0;
        for (int at = next(from); at != NOT_FOUND && at + needleLength <= to; at = next(at + needleLength)) {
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

    boolean matchesAt(int at) {
        if (at < 0 || at > haystackLength - needleLength) {
            return false;
        }
        int equal = 0;
        while (equal < needleLength && haystack[at + equal] == needle[equal]) {
            equal++;
        }
        return equal == needleLength;
    }

    /** Moves a window by a step of 1 or -1, and compares it only where its hash is the needle's. */
    private int byRollingHash(int from, int step) {
        int last = haystackLength - needleLength;
        if (from < 0 || from > last) {
            return NOT_FOUND;
        }
        int trailing = step > 0 ? 0 : needleLength - 1;
        long wanted = 0;
        long hash = 0;
        long weight = 1;
        for (int i = 0; i < needleLength; i++) {
            wanted = wanted * HASH_FACTOR + needle[trailing + i * step];
            hash = hash * HASH_FACTOR + haystack[from + trailing + i * step];
            weight *= HASH_FACTOR;
        }
        int at = from;
        while (hash != wanted || !matchesAt(at)) {
            if (at == (step > 0 ? last : 0)) {
                return NOT_FOUND;
            }
            hash = hash * HASH_FACTOR
                    + haystack[at + trailing + needleLength * step]
                    - weight * haystack[at + trailing];
            at += step;
        }
        return at;
    }
}
