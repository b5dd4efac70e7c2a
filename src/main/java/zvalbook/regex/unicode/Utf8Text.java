package zvalbook.regex.unicode;

/** Steps through UTF-8 that is known to be valid. From the middle of a character it reads nonsense, but stays in bounds. */
public final class Utf8Text {
    private Utf8Text() {}

    public static boolean isContinuation(int oneByte) {
        return (oneByte & 0xc0) == 0x80;
    }

    public static int codePointAt(byte[] text, int at, int end) {
        int first = text[at];
        if (first >= 0) {
            return first;
        }
        int length = Integer.numberOfLeadingZeros(~first << 24);
        int code = first & (0x7f >> length);
        for (int i = at + 1; i < at + length && i < end; i++) {
            code = (code << 6) | (text[i] & 0x3f);
        }
        return code;
    }

    /** Where the character after the one at a position starts. */
    public static int next(byte[] text, int at, int end) {
        int next = at + 1;
        while (next < end && isContinuation(text[next])) {
            next++;
        }
        return next;
    }

    /** Where the character before a position starts. */
    public static int previous(byte[] text, int at) {
        int previous = at - 1;
        while (previous > 0 && isContinuation(text[previous])) {
            previous--;
        }
        return previous;
    }

    public static int firstByte(int codePoint) {
        if (codePoint < 0x800) {
            return codePoint < 0x80 ? codePoint : 0xc0 | (codePoint >> 6);
        }
        return codePoint < 0x10000 ? 0xe0 | (codePoint >> 12) : 0xf0 | (codePoint >> 18);
    }

    public static int lastByte(int codePoint) {
        return codePoint < 0x80 ? codePoint : 0x80 | (codePoint & 0x3f);
    }
}
