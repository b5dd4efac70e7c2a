package zvalbook.regex.parse;

import java.nio.charset.StandardCharsets;
import java.util.Set;
import zvalbook.regex.unicode.CaseFolding;
import zvalbook.regex.unicode.CodePointSet;
import zvalbook.regex.unicode.Encoding;

/** The place that the parsers have reached in a pattern, with the flags that are in force there. */
final class Cursor {
    static final int END = -1;

    final PatternOptions options;
    final Encoding encoding;
    int position;
    Set<Flag> flags;

    /** Between {@code \Q} and {@code \E}. */
    boolean quoting;

    /** Whether the pattern has CR or LF as a literal, which decides whether a match may start between them. */
    boolean namesCrOrLf;

    private final byte[] bytes;
    private final String text;

    Cursor(byte[] pattern, Set<Flag> given) {
        bytes = pattern;
        text = new String(pattern, StandardCharsets.ISO_8859_1);
        options = PatternOptions.read(text, given);
        encoding = options.encoding();
        position = options.length();
        flags = options.flags();
        if (has(Flag.UTF)) {
            Utf8Check.check(pattern, position);
        }
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    boolean has(Flag flag) {
        return flags.contains(flag);
    }

    CaseFolding folding() {
        if (!has(Flag.CASELESS)) {
            return CaseFolding.NONE;
        }
        if (!has(Flag.UTF) && !has(Flag.UCP)) {
            return CaseFolding.ASCII;
        }
        if (has(Flag.CASELESS_RESTRICT)) {
            return CaseFolding.RESTRICTED;
        }
        return has(Flag.TURKISH_CASING) ? CaseFolding.TURKISH : CaseFolding.UNICODE;
    }

    PatternNode literal(int c) {
        noteLiteral(c);
        return new PatternNode.Literal(folding().close(CodePointSet.of(c)));
    }

    void noteLiteral(int c) {
        namesCrOrLf |= c == '\r' || c == '\n';
    }

    boolean atEnd() {
        return position >= bytes.length;
    }

    /** The next byte, or {@link #END}. */
    int peek() {
        return peek(0);
    }

    int peek(int ahead) {
        return position + ahead < bytes.length ? bytes[position + ahead] & 0xff : END;
    }

    int peekCharacter() {
        return atEnd() ? END : encoding.codePointAt(bytes, position, bytes.length);
    }

    /** Takes the next character, or at the end stays there and returns {@link #END}. */
    int take() {
        int c = peekCharacter();
        if (c != END) {
            position = encoding.next(bytes, position, bytes.length);
        }
        return c;
    }

    boolean sees(String expected) {
        return text.startsWith(expected, position);
    }

    boolean skip(int expected) {
        boolean seen = peek() == expected;
        position += seen ? 1 : 0;
        return seen;
    }

    boolean skip(String expected) {
        boolean seen = sees(expected);
        position += seen ? expected.length() : 0;
        return seen;
    }

    void expect(int expected, Problem otherwise) {
        if (!skip(expected)) {
            throw error(otherwise);
        }
    }

    /** Goes to the next such byte, or to the end. */
    void skipTo(char stop) {
        int found = text.indexOf(stop, position);
        position = found < 0 ? bytes.length : found;
    }

    /** Spaces and tabs, which may pad what stands in braces. */
    void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') {
            position++;
        }
    }

    /** Passes any {@code \Q} and {@code \E}, and says whether there was one. */
    boolean skipQuoteMarks() {
        int start = position;
        while (peek() == '\\' && (peek(1) == 'E' || (peek(1) == 'Q' && !quoting))) {
            quoting = peek(1) == 'Q';
            position += 2;
        }
        return position > start;
    }

    void skipLine() {
        while (!atEnd() && options.newline().lengthAt(encoding, bytes, position, bytes.length) == 0) {
            take();
        }
        position += options.newline().lengthAt(encoding, bytes, position, bytes.length);
    }

    /** Takes all the decimal digits here. A number above the highest comes back as some other number above it. */
    int number(int highest) {
        long value = 0;
        while (isDigit(peek())) {
            value = Math.min(value * 10 + take() - '0', highest + 1L);
        }
        return (int) value;
    }

    /** The bytes from an earlier position to this one, in Latin-1. */
    String since(int start) {
        return text.substring(start, position);
    }

    PatternSyntaxError error(Problem problem) {
        return problem.at(position);
    }

    /** An error that points past the next character, which is at fault. */
    PatternSyntaxError errorAfterNext(Problem problem) {
        take();
        return error(problem);
    }
}
