package zvalbook.syntax.lex;

import zvalbook.profile.PhpMessage;
import zvalbook.profile.Severity;

/** Decodes the backslash sequences of one piece of string text. */
public final class Escapes {
    /** The quote of a heredoc, which has none to escape. */
    public static final char NO_QUOTE = Source.OUTSIDE;

    private static final String BAD_CODE_POINT = "Invalid UTF-8 codepoint escape sequence";

    private final String raw;
    private final Source source;
    private final int offset;
    private final StringBuilder decoded;
    private int position;
    private int line;

    private Escapes(String raw, Source source, int line, int offset) {
        this.raw = raw;
        this.source = source;
        this.line = line;
        this.offset = offset;
        this.decoded = new StringBuilder(raw.length());
    }

    public static String decodeSingleQuoted(String raw) {
        if (raw.indexOf('\\') < 0) {
            return raw;
        }
        StringBuilder decoded = new StringBuilder(raw.length());
        int i = 0;
        while (i < raw.length()) {
            if (raw.startsWith("\\\\", i) || raw.startsWith("\\'", i)) {
                i++;
            }
            decoded.append(raw.charAt(i++));
        }
        return decoded.toString();
    }

    /** Decodes double-quoted text that starts on a line and at an offset, reporting bad sequences to the source. */
    public static String decode(String raw, char quote, Source source, int line, int offset) {
        return raw.indexOf('\\') < 0 ? raw : new Escapes(raw, source, line, offset).decodeAll(quote);
    }

    private String decodeAll(char quote) {
        while (position < raw.length()) {
            line += Source.countLineBreaks(raw, position, position + 1);
            char c = raw.charAt(position++);
            if (c == '\\' && position < raw.length()) {
                sequence(quote);
            } else {
                decoded.append(c);
            }
        }
        return decoded.toString();
    }

    /** Decodes what follows a backslash. Before anything that makes no sequence, the backslash stands for itself. */
    private void sequence(char quote) {
        char c = raw.charAt(position);
        int simple = "nrtvef\\$".indexOf(c);
        if (simple >= 0 || c == quote) {
            decoded.append(simple >= 0 ? "\n\r\t\013\033\f\\$".charAt(simple) : quote);
            position++;
        } else if (Source.isDigit(c, 8)) {
            octal();
        } else if ((c == 'x' || c == 'X') && isDigitAt(position + 1, 16)) {
            position++;
            decoded.append((char) digits(16, 2));
        } else if (raw.startsWith("u{", position)) {
            position += 2;
            codePoint();
        } else {
            decoded.append('\\');
        }
    }

    private void octal() {
        int value = digits(8, 3);
        if (value > 0xff) {
            String message =
                    "Octal escape sequence overflow \\" + Integer.toOctalString(value) + " is greater than \\377";
            source.warn(PhpMessage.of(Severity.COMPILE_WARNING, message), line);
        }
        decoded.append((char) (value & 0xff));
    }

    private void codePoint() {
        int start = position;
        int value = digits(16, Integer.MAX_VALUE);
        if (position == start || !raw.startsWith("}", position)) {
            source.fail(BAD_CODE_POINT, line, offset);
        } else if (value > Character.MAX_CODE_POINT) {
            source.fail(BAD_CODE_POINT + ": Codepoint too large", line, offset);
        } else {
            position++;
            appendUtf8(value);
        }
    }

    /** Java's encoder would replace a surrogate, which PHP encodes like any other code point. */
    private void appendUtf8(int codePoint) {
        if (codePoint < 0x80) {
            decoded.append((char) codePoint);
            return;
        }
        int trailing = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        int marker = (0xff80 >> trailing) & 0xff;
        decoded.append((char) (marker | (codePoint >> (6 * trailing))));
        for (int i = trailing - 1; i >= 0; i--) {
            decoded.append((char) (0x80 | ((codePoint >> (6 * i)) & 0x3f)));
        }
    }

    /** Reads at most so many digits. The value stops growing once it is too large for a code point. */
    private int digits(int radix, int most) {
        int value = 0;
        for (int count = 0; count < most && isDigitAt(position, radix); count++) {
            int digit = Character.digit(raw.charAt(position++), radix);
            value = Math.min(value * radix + digit, Character.MAX_CODE_POINT + 1);
        }
        return value;
    }

    private boolean isDigitAt(int index, int radix) {
        return index < raw.length() && Source.isDigit(raw.charAt(index), radix);
    }
}
