package zvalbook.operators;

import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;

/** The rule by which a string such as "12" is the integer key 12. */
public final class ArrayKeys {
    private static final long NOT_AN_INDEX = Long.MIN_VALUE;

    /** The one integer that parsing cannot tell from its own refusal. */
    private static final PhpString SMALLEST = PhpString.permanent(Long.toString(NOT_AN_INDEX));

    private static final int MAX_DIGITS = 19;

    private ArrayKeys() {}

    /** The key under which an array files this string: a PhpInt, or the string itself, borrowed. */
    public static Value normalize(PhpString key) {
        if (!mayBeIndex(key)) {
            return key;
        }
        long index = parse(key.bytes(), key.length());
        return (index != NOT_AN_INDEX || key.contentEquals(SMALLEST)) ? PhpInt.of(index) : key;
    }

    /** A quick test that most names fail. */
    public static boolean mayBeIndex(PhpString key) {
        return key.length() > 0 && key.bytes()[0] <= '9';
    }

    private static long parse(byte[] text, int length) {
        int start = text[0] == '-' ? 1 : 0;
        if (length == start || length - start > MAX_DIGITS || (text[start] == '0' && length > 1)) {
            return NOT_AN_INDEX;
        }
        long value = 0;
        for (int i = start; i < length; i++) {
            if (text[i] < '0' || text[i] > '9') {
                return NOT_AN_INDEX;
            }
            value = value * 10 + (text[i] - '0');
        }
        if (value < 0) {
            return NOT_AN_INDEX;
        }
        return start == 0 ? value : -value;
    }
}
