package zvalbook.library.strings;

import java.util.Arrays;
import zvalbook.heap.PhpString;

/** Finds one string in another, with or without regard to ASCII case. */
final class Finder {
    static final int NOT_FOUND = -1;

    private final byte[] haystack;
    private final byte[] needle;
    private final int haystackLength;
    private final int needleLength;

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
        while (at >= 0 && !matchesAt(at)) {
            at--;
        }
        return Math.max(at, NOT_FOUND);
    }

    /** The number of matches that lie in a range and do not overlap. The needle is not empty. */
    int count(int from, int to) {
        int count = 0;
        for (int at = next(from); at != NOT_FOUND && at + needleLength <= to; at = next(at + needleLength)) {
            count++;
        }
        return count;
    }

    boolean matchesAt(int at) {
        return at >= 0
                && at <= haystackLength - needleLength
                && Arrays.equals(haystack, at, at + needleLength, needle, 0, needleLength);
    }
}
