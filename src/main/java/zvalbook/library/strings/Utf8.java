package zvalbook.library.strings;

import zvalbook.heap.PhpString;
import zvalbook.vm.files.Latin1;

/** Reading UTF-8 byte by byte, where the bytes may be malformed. */
public final class Utf8 {
    public static final int INVALID = -1;
    public static final int REPLACEMENT = 0xfffd;

    private Utf8() {}

    public static boolean isContinuation(int oneByte) {
        return (oneByte & 0xc0) == 0x80;
    }

    /** The length of the character at a position, or minus the length of the part that was right if it is malformed. */
    public static int sequenceLength(byte[] bytes, int at, int end) {
        int first = bytes[at] & 0xff;
        if (first < 0x80) {
            return 1;
        }
        if (first < 0xc2 || first > 0xf4) {
            return -1;
        }
        int length = announcedLength(first);
        for (int i = 1; i < length; i++) {
            if (at + i == end
                    || !isContinuation(bytes[at + i])
                    || (i == 1 && !maySucceed(first, bytes[at + 1] & 0xff))) {
                return -i;
            }
        }
        return length;
    }

    /** The length that a first byte promises. */
    public static int announcedLength(int first) {
        return first < 0xc2 || first > 0xf4 ? 1 : Integer.numberOfLeadingZeros(~first << 24);
    }

    /** Rules out overlong forms, surrogates and numbers beyond Unicode. */
    private static boolean maySucceed(int first, int second) {
        return switch (first) {
            case 0xe0 -> second >= 0xa0;
            case 0xed -> second < 0xa0;
            case 0xf0 -> second >= 0x90;
            case 0xf4 -> second < 0x90;
            default -> true;
        };
    }

    /** Decodes a well-formed sequence of known length. */
    public static int codePointAt(byte[] bytes, int at, int length) {
        int code = length == 1 ? bytes[at] : bytes[at] & (0x7f >> length);
        for (int i = 1; i < length; i++) {
            code = (code << 6) | (bytes[at + i] & 0x3f);
        }
        return code;
    }

    /** The code point that starts at a position, or {@link #INVALID}. */
    public static int decode(PhpString text, int at) {
        int length = sequenceLength(text.bytes(), at, text.length());
        return length < 0 ? INVALID : codePointAt(text.bytes(), at, length);
    }

    /** The bytes of a code point, one to a char. */
    public static String encode(int codePoint) {
        return Latin1.encode(Character.toString(codePoint));
    }

    /** Where a character ends. A malformed one reaches as far as it promises, or to a byte that could start another. */
    public static int endOf(PhpString text, int start) {
        int limit = Math.min(text.length(), start + announcedLength(text.byteAt(start)));
        int end = start + 1;
        while (end < limit && text.byteAt(end) >= 0x80 && announcedLength(text.byteAt(end)) == 1) {
            end++;
        }
        return end;
    }

    /** How many characters start before a position. */
    public static int countStarts(PhpString text, int end) {
        int count = 0;
        for (int at = 0; at < end; at++) {
            count += isContinuation(text.byteAt(at)) ? 0 : 1;
        }
        return count;
    }

    public static boolean isValid(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to) {
            int length = sequenceLength(bytes, at, to);
            if (length < 0) {
                return false;
            }
            at += length;
        }
        return true;
    }
}
