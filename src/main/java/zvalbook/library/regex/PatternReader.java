package zvalbook.library.regex;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.library.strings.Ascii;
import zvalbook.library.strings.Utf8;

/** A position in the body of a pattern, which is held as Latin-1 so that offsets count bytes. */
final class PatternReader {
    static final int END = -1;

    private final String body;
    private final boolean utf8;
    private int at;

    PatternReader(String body, boolean utf8) {
        this.body = body;
        this.utf8 = utf8;
    }

    boolean isUtf8() {
        return utf8;
    }

    int offset() {
        return at;
    }

    void moveTo(int offset) {
        at = offset;
    }

    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        return at + ahead < body.length() ? body.charAt(at + ahead) : END;
    }

    /** Reads one character: a byte, or a whole UTF-8 sequence. */
    int next() {
        int first = peek();
        if (first == END) {
            return END;
        }
        if (!utf8 || first < 0x80) {
            at++;
            return first;
        }
        byte[] bytes = body.substring(at, Math.min(at + 4, body.length())).getBytes(StandardCharsets.ISO_8859_1);
        int length = Utf8.sequenceLength(bytes, 0, bytes.length);
        if (length < 0) {
            throw error("UTF-8 error: " + (first >= 0xfe ? "illegal byte (0xfe or 0xff)" : "malformed sequence"));
        }
        at += length;
        return Utf8.codePointAt(bytes, 0, length);
    }

    boolean accept(String expected) {
        boolean found = body.startsWith(expected, at);
        if (found) {
            at += expected.length();
        }
        return found;
    }

    /** Reads up to a terminator and past it. If there is none, moves to the end and returns null. */
    @Nullable
    String until(String terminator) {
        int end = body.indexOf(terminator, at);
        String text = end < 0 ? null : body.substring(at, end);
        at = end < 0 ? body.length() : end + terminator.length();
        return text;
    }

    /** Reads at most a number of digits, and returns their value, or -1 if there are none. */
    int number(int base, int maxDigits) {
        long value = -1;
        for (int i = 0; i < maxDigits && Ascii.digitValue(peek(), base) >= 0; i++) {
            value = Math.min(Math.max(value, 0) * base + Ascii.digitValue(next(), base), Integer.MAX_VALUE);
        }
        return (int) value;
    }

    int number() {
        return number(10, Integer.MAX_VALUE);
    }

    void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
    }

    /** Reads a group's name and the terminator after it. */
    String name(String terminator) {
        int start = at;
        if (Ascii.isDigit(peek())) {
            next();
            throw error("subpattern name must start with a non-digit");
        }
        while (Ascii.isLetterOrDigit(peek()) || peek() == '_' || (utf8 && peek() >= 0x80)) {
            at++;
        }
        String name = body.substring(start, at);
        if (name.isEmpty()) {
            throw error("subpattern name expected");
        }
        if (!accept(terminator)) {
            throw error("syntax error in subpattern name (missing terminator?)");
        }
        return name;
    }

    PatternError error(String problem) {
        return PatternError.at(at, problem);
    }
}
