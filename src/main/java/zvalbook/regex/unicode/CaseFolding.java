package zvalbook.regex.unicode;

import java.util.Arrays;

/** Which characters count as the same. One character only ever equals one other: "ß" is not "SS". */
public enum CaseFolding {
    NONE,
    ASCII,
    UNICODE,
    /** As {@link #UNICODE}, but no ASCII letter equals a character outside ASCII, such as the Kelvin sign. */
    RESTRICTED,
    /** As {@link #UNICODE}, but "i" goes with "İ", and "I" with "ı". */
    TURKISH;

    private static final int CASE_BIT = 0x20;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_SMALL_I = 0x131;
    private static final int LONG_S = 0x17f;
    private static final int KELVIN_SIGN = 0x212a;

    /** The characters that have other cases, and for each the next of them, so that the cases of a letter form a ring. */
    private static final class Rings {
        static final int[] MEMBERS = UnicodeData.numbers("case:members");
        static final int[] NEXT = UnicodeData.numbers("case:next");
    }

    public boolean same(int a, int b) {
        int other = a;
        while (other != b) {
            other = nextCase(other);
            if (other == a) {
                return false;
            }
        }
        return true;
    }

    /** The set with all the other cases of its characters. */
    public CodePointSet close(CodePointSet set) {
        if (this == NONE) {
            return set;
        }
        CodePointSet.Builder others = new CodePointSet.Builder();
        for (int range = 0; range < set.rangeCount(); range++) {
            int first = set.first(range);
            int last = set.last(range);
            for (int c = Math.max(first, 'A'); c <= Math.min(last, 'z'); c++) {
                addOtherCases(c, others);
            }
            if (this != ASCII && last >= 0x80) {
                int found = Arrays.binarySearch(Rings.MEMBERS, Math.max(first, 0x80));
                for (int i = found < 0 ? ~found : found; i < Rings.MEMBERS.length && Rings.MEMBERS[i] <= last; i++) {
                    addOtherCases(Rings.MEMBERS[i], others);
                }
            }
        }
        return set.union(others.build());
    }

    private void addOtherCases(int c, CodePointSet.Builder set) {
        for (int other = nextCase(c); other != c; other = nextCase(other)) {
            set.add(other, other);
        }
    }

    private int nextCase(int c) {
        if (this == TURKISH && ((c | CASE_BIT) == 'i' || c == DOTTED_CAPITAL_I || c == DOTLESS_SMALL_I)) {
            return c ^ (c == 'i' || c == DOTTED_CAPITAL_I ? 'i' ^ DOTTED_CAPITAL_I : 'I' ^ DOTLESS_SMALL_I);
        }
        boolean leavesAscii = this == UNICODE || this == TURKISH;
        if (leavesAscii && (c == 'k' || c == 's')) {
            return c == 'k' ? KELVIN_SIGN : LONG_S;
        }
        if (c < 0x80) {
            return this != NONE && (c | CASE_BIT) >= 'a' && (c | CASE_BIT) <= 'z' ? c ^ CASE_BIT : c;
        }
        if (this == NONE || this == ASCII || (!leavesAscii && (c == KELVIN_SIGN || c == LONG_S))) {
            return c;
        }
        int index = Arrays.binarySearch(Rings.MEMBERS, c);
        return index < 0 ? c : Rings.NEXT[index];
    }
}
