package zvalbook.library.strings;

import zvalbook.heap.PhpString;
import zvalbook.vm.runtime.bind.Call;

/** A set of bytes, as functions such as trim() and strspn() are given one. */
public final class ByteSet {
    private final long[] words = new long[4];

    private ByteSet() {}

    public static ByteSet of(PhpString members) {
        ByteSet set = new ByteSet();
        for (int i = 0; i < members.length(); i++) {
            set.add(members.byteAt(i));
        }
        return set;
    }

    /** Reads "a..z" as a range, and warns of one that is malformed. */
    static ByteSet withRanges(Call call, PhpString list) {
        ByteSet set = new ByteSet();
        for (int i = 0; i < list.length(); i++) {
            if (i + 3 < list.length() && dotsAt(list, i + 1) && list.byteAt(i + 3) >= list.byteAt(i)) {
                for (int member = list.byteAt(i); member <= list.byteAt(i + 3); member++) {
                    set.add(member);
                }
                i += 3;
            } else if (dotsAt(list, i)) {
                call.warn("Invalid '..'-range" + fault(list, i));
            } else {
                set.add(list.byteAt(i));
            }
        }
        return set;
    }

    boolean contains(int member) {
        return (words[member >> 6] & (1L << member)) != 0;
    }

    private void add(int member) {
        words[member >> 6] |= 1L << member;
    }

    private static boolean dotsAt(PhpString list, int at) {
        return at + 1 < list.length() && list.byteAt(at) == '.' && list.byteAt(at + 1) == '.';
    }

    private static String fault(PhpString list, int dots) {
        if (dots == 0) {
            return ", no character to the left of '..'";
        }
        if (dots + 2 >= list.length()) {
            return ", no character to the right of '..'";
        }
        return list.byteAt(dots - 1) > list.byteAt(dots + 2) ? ", '..'-range needs to be incrementing" : "";
    }
}
