package zvalbook.regex.parse;

import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Utf8Text;

/** Names what is wrong with a pattern that should be UTF-8. Sequences of five and six bytes have their own messages. */
final class Utf8Check {
    /** The lowest code point that needs 2, 3, 4, 5 and 6 bytes. */
    private static final int[] LOWEST = {0x80, 0x800, 0x10000, 0x200000, 0x4000000};

    private Utf8Check() {}

    static void check(byte[] text, int from) {
        for (int at = from; at < text.length; ) {
            at += text[at] >= 0 ? 1 : sequenceLength(text, at);
        }
    }

    private static int sequenceLength(byte[] text, int at) {
        int length = Integer.numberOfLeadingZeros(~text[at] << 24);
        if (length == 1 || length > 6) {
            throw (length == 1 ? Problem.UTF_ISOLATED : Problem.UTF_ILLEGAL).at(at);
        }
        if (at + length > text.length) {
            throw after(Problem.UTF_1_MISSING, at + length - text.length - 1).at(at);
        }
        for (int i = 1; i < length; i++) {
            if (!Utf8Text.isContinuation(text[at + i])) {
                throw after(Problem.UTF_BAD_BYTE_2, i - 1).at(at);
            }
        }
        int code = Utf8Text.codePointAt(text, at, text.length);
        if (code < LOWEST[length - 2]) {
            throw after(Problem.UTF_OVERLONG_2, length - 2).at(at);
        }
        if (code >= CodePointSet.LIMIT) {
            throw (length == 4 ? Problem.UTF_TOO_BIG : after(Problem.UTF_5_BYTES, length - 5)).at(at);
        }
        if (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE) {
            throw Problem.UTF_SURROGATE.at(at);
        }
        return length;
    }

    /** Problems that differ only in a number are declared in its order. */
    private static Problem after(Problem first, int places) {
        return Problem.values()[first.ordinal() + places];
    }
}
