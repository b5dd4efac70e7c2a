package zvalbook.library.json;

import zvalbook.heap.PhpString;
import zvalbook.vm.Latin1;

/** Strict UTF-8, one character at a time. */
final class Utf8 {
    static final int INVALID = -1;
    static final int REPLACEMENT = 0xfffd;

    private Utf8() {}

    /** The code point that starts at an index, or {@link #INVALID}. */
    static int decode(PhpString text, int at) {
        int lead = text.byteAt(at);
        int length = lengthAnnouncedBy(lead);
        if (length == 1) {
            return lead < 0x80 ? lead : INVALID;
        }
        int codePoint = lead & (0x7f >> length);
        for (int i = at + 1; i < at + length; i++) {
            if (i == text.length() || !isContinuation(text.byteAt(i))) {
                return INVALID;
            }
            codePoint = (codePoint << 6) | (text.byteAt(i) & 0x3f);
        }
        boolean isSurrogate = codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
        return lengthOf(codePoint) != length || isSurrogate || codePoint > Character.MAX_CODE_POINT
                ? INVALID
                : codePoint;
    }

    static int lengthOf(int codePoint) {
        if (codePoint < 0x800) {
            return codePoint < 0x80 ? 1 : 2;
        }
        return codePoint < 0x10000 ? 3 : 4;
    }

    /** How many bytes an invalid sequence spoils: those that it announces, up to one that could start a character. */
    static int lengthOfInvalid(PhpString text, int at) {
        int end = Math.min(text.length(), at + lengthAnnouncedBy(text.byteAt(at)));
        int next = at + 1;
        while (next < end && text.byteAt(next) >= 0x80 && lengthAnnouncedBy(text.byteAt(next)) == 1) {
            next++;
        }
        return next - at;
    }

    /** The bytes of a code point, one to a char. */
    static String encode(int codePoint) {
        return Latin1.encode(Character.toString(codePoint));
    }

    private static int lengthAnnouncedBy(int lead) {
        if (lead < 0xc2 || lead > 0xf4) {
            return 1;
        }
        return Integer.numberOfLeadingZeros(~lead << 24);
    }

    private static boolean isContinuation(int value) {
        return (value & 0xc0) == 0x80;
    }
}
