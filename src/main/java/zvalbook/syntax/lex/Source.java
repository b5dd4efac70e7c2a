package zvalbook.syntax.lex;

import java.util.ArrayList;
import java.util.List;
import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;
import zvalbook.syntax.SyntaxError;
import zvalbook.syntax.SyntaxWarning;

/** The text being read, the lexer's place in it, and what has been reported about it so far. */
public final class Source {
    /** What {@link #at} gives outside the text. */
    static final char OUTSIDE = '\uffff';

    public final String text;
    /** The same text. A file is mostly read before HotSpot has compiled the lexer, and then each call of a method counts. */
    private final char[] characters;

    private final boolean tolerant;
    private final List<SyntaxWarning> warnings = new ArrayList<>();
    private int position;
    private int line = 1;

    /** A tolerant source ignores errors, and every scanner carries on after reporting one. */
    public Source(String text, boolean tolerant) {
        this.text = text;
        characters = text.toCharArray();
        this.tolerant = tolerant;
    }

    int position() {
        return position;
    }

    public int line() {
        return line;
    }

    boolean atEnd() {
        return position >= characters.length;
    }

    public char at(int offset) {
        return offset >= 0 && offset < characters.length ? characters[offset] : OUTSIDE;
    }

    boolean matchesIgnoringCase(int offset, String expected) {
        return text.regionMatches(true, offset, expected, 0, expected.length());
    }

    /** Moves on without making a token. */
    void skipTo(int end) {
        for (int at = position; at < end; at++) {
            if (characters[at] <= '\r') {
                line += countLineBreaks(text, at, at + 1);
            }
        }
        position = end;
    }

    /** Moves to the end without counting lines, as {@code __halt_compiler} does. */
    public void skipRest() {
        position = text.length();
    }

    /** Makes a token of the text from here to an offset, and moves past it. */
    Token take(TokenKind kind, int end) {
        String spelling = text.substring(position, end);
        return take(kind, spelling, spelling);
    }

    Token take(TokenKind kind, int end, String value) {
        return take(kind, text.substring(position, end), value);
    }

    private Token take(TokenKind kind, String spelling, String value) {
        int start = position;
        int startLine = line;
        skipTo(start + spelling.length());
        return new Token(kind, spelling, value, start, startLine, line);
    }

    /** Takes {@code $name}. */
    Token takeVariable() {
        int end = endOfLabel(position + 1);
        return take(TokenKind.VARIABLE, end, text.substring(position + 1, end));
    }

    boolean isVariableAt(int offset) {
        return at(offset) == '$' && isLabelStart(at(offset + 1));
    }

    public int endOfLabel(int offset) {
        int end = offset;
        while (isLabelPart(at(end))) {
            end++;
        }
        return end;
    }

    /** The offset after any spaces and tabs. */
    int endOfBlanks(int offset) {
        int end = offset;
        while (at(end) == ' ' || at(end) == '\t') {
            end++;
        }
        return end;
    }

    int endOfWhitespace(int offset) {
        int end = offset;
        while (isWhitespace(at(end))) {
            end++;
        }
        return end;
    }

    /** The offset after one line break, if there is one. */
    int endOfLineBreak(int offset) {
        if (at(offset) == '\r' && at(offset + 1) == '\n') {
            return offset + 2;
        }
        return isLineBreak(at(offset)) ? offset + 1 : offset;
    }

    public void warn(PhpMessage<Severity> message, int onLine) {
        warnings.add(new SyntaxWarning(message, onLine));
    }

    public List<SyntaxWarning> warnings() {
        return List.copyOf(warnings);
    }

    /** Reports an error in the token that starts here. */
    void fail(String message) {
        fail(message, line, position);
    }

    void fail(String message, int onLine, int offset) {
        if (!tolerant) {
            throw new SyntaxError(SyntaxError.Kind.PARSE_ERROR, message, onLine, offset, false);
        }
    }

    /** Reports that the text ends inside something. */
    void failIncomplete(String message) {
        if (!tolerant) {
            throw new SyntaxError(SyntaxError.Kind.PARSE_ERROR, message, line, position, true);
        }
    }

    /** Counts LF, CRLF and a lone CR as one line break each. */
    public static int countLineBreaks(String text, int from, int to) {
        int count = 0;
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                count++;
            }
        }
        return count;
    }

    public static boolean isLabelStart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c >= 0x80 && c != OUTSIDE);
    }

    public static boolean isLabelPart(char c) {
        return isLabelStart(c) || (c >= '0' && c <= '9');
    }

    static boolean isDigit(char c, int radix) {
        return c < 0x80 && Character.digit(c, radix) >= 0;
    }

    static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }

    static boolean isWhitespace(char c) {
        return c == ' ' || c == '\t' || isLineBreak(c);
    }
}
