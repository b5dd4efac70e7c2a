package zvalbook.regex.parse;

import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;

/** What ends a line, for the dot, the anchors and comments. A pattern chooses by starting with {@code (*CRLF)} or the like. */
public enum Newline {
    LF("\n\n", false),
    CR("\r\r", false),
    NUL("\0\0", false),
    CRLF("", true),
    ANYCRLF("\n\n\r\r", true),
    ANY("\n\r\u0085\u0085\u2028\u2029", true);

    @SuppressWarnings("ImmutableEnumChecker") // A set never changes.
    private final CodePointSet characters;

    private final boolean hasPair;

    Newline(String ranges, boolean hasPair) {
        this.characters = CodePointSet.ranges(ranges);
        this.hasPair = hasPair;
    }

    /** The characters that end a line on their own. */
    public CodePointSet characters() {
        return characters;
    }

    /** Whether CR and LF together are one newline. */
    public boolean hasPair() {
        return hasPair;
    }

    /** The bytes in the newline that starts at a position, or 0 if none does. */
    public int lengthAt(Encoding encoding, byte[] text, int at, int end) {
        if (at >= end) {
            return 0;
        }
        if (this == LF) {
            return text[at] == '\n' ? 1 : 0;
        }
        if (hasPair && text[at] == '\r' && at + 1 < end && text[at + 1] == '\n') {
            return 2;
        }
        return characters.contains(encoding.codePointAt(text, at, end)) ? encoding.next(text, at, end) - at : 0;
    }

    /** Whether a newline ends at a position after the first. */
    public boolean endsAt(Encoding encoding, byte[] text, int at) {
        return switch (this) {
            case LF -> text[at - 1] == '\n';
            case CRLF -> at >= 2 && text[at - 2] == '\r' && text[at - 1] == '\n';
            default -> characters.contains(encoding.codePointAt(text, encoding.previous(text, at), at));
        };
    }
}
