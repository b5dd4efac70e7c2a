package zvalbook.regex.unicode;

/** How the bytes of a pattern and its subjects make characters. */
public enum Encoding {
    BYTES,
    UTF8;

    public int codePointAt(byte[] text, int at, int end) {
        return this == UTF8 ? Utf8Text.codePointAt(text, at, end) : text[at] & 0xff;
    }

    public int next(byte[] text, int at, int end) {
        return this == UTF8 ? Utf8Text.next(text, at, end) : at + 1;
    }

    public int previous(byte[] text, int at) {
        return this == UTF8 ? Utf8Text.previous(text, at) : at - 1;
    }

    public int highestCodePoint() {
        return this == UTF8 ? CodePointSet.LIMIT - 1 : 0xff;
    }
}
