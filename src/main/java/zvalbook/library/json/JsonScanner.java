package zvalbook.library.json;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Utf8;
import zvalbook.operators.Host;

/** Cuts JSON text into tokens. */
final class JsonScanner {
    enum Token {
        OPEN_ARRAY,
        CLOSE_ARRAY,
        OPEN_OBJECT,
        CLOSE_OBJECT,
        COMMA,
        COLON,
        /** Its bytes are in {@link #text}. */
        STRING,
        /** An integer too large for PHP that is to be kept as {@link #text}. */
        DIGITS,
        /** A number, true, false or null, which is in {@link #scalar}. */
        SCALAR,
        END
    }

    private static final int END_OF_TEXT = -1;
    private static final int HEX_DIGITS = 4;

    private final Host host;
    private final PhpString json;
    private final JsonFlags flags;
    private final StringBuilder text = new StringBuilder();
    private Value scalar = Tag.NULL;
    private int at;

    JsonScanner(Host host, PhpString json, JsonFlags flags) {
        this.host = host;
        this.json = json;
        this.flags = flags;
    }

    String text() {
        return text.toString();
    }

    Value scalar() {
        return scalar;
    }

    Token next() throws JsonError.Failure {
        while (peek(0) == ' ' || peek(0) == '\t' || peek(0) == '\r' || peek(0) == '\n') {
            at++;
        }
        return switch (peek(0)) {
            case END_OF_TEXT -> Token.END;
            case '[' -> punctuation(Token.OPEN_ARRAY);
            case ']' -> punctuation(Token.CLOSE_ARRAY);
            case '{' -> punctuation(Token.OPEN_OBJECT);
            case '}' -> punctuation(Token.CLOSE_OBJECT);
            case ',' -> punctuation(Token.COMMA);
            case ':' -> punctuation(Token.COLON);
            case '"' -> string();
            case 't' -> word("true", Tag.TRUE);
            case 'f' -> word("false", Tag.FALSE);
            case 'n' -> word("null", Tag.NULL);
            default -> number();
        };
    }

    private int peek(int ahead) {
        return at + ahead < json.length() ? json.byteAt(at + ahead) : END_OF_TEXT;
    }

    private Token punctuation(Token token) {
        at++;
        return token;
    }

    private Token word(String word, Tag meaning) throws JsonError.Failure {
        for (int i = 0; i < word.length(); i++, at++) {
            if (peek(0) != word.charAt(i)) {
                throw new JsonError.Failure(JsonError.SYNTAX);
            }
        }
        scalar = meaning;
        return Token.SCALAR;
    }

    private Token number() throws JsonError.Failure {
        int start = at;
        int sign = peek(0) == '-' ? 1 : 0;
        if (peek(sign) == '0') {
            at += sign + 1;
        } else if (!skipDigitsAfter(sign)) {
            JsonError error = peek(0) < ' ' ? JsonError.CTRL_CHAR : JsonError.SYNTAX;
            throw new JsonError.Failure(Utf8.decode(json, at) == Utf8.INVALID ? JsonError.UTF8 : error);
        }
        boolean isReal = peek(0) == '.' && skipDigitsAfter(1);
        if (peek(0) == 'e' || peek(0) == 'E') {
            isReal |= skipDigitsAfter(peek(1) == '+' || peek(1) == '-' ? 2 : 1);
        }
        String digits = new String(json.bytes(), start, at - start, StandardCharsets.ISO_8859_1);
        try {
            scalar = isReal ? PhpFloat.of(Double.parseDouble(digits)) : PhpInt.of(Long.parseLong(digits));
        } catch (NumberFormatException tooLarge) {
            if (flags.has(JsonFlags.JSON_BIGINT_AS_STRING)) {
                text.replace(0, text.length(), digits);
                return Token.DIGITS;
            }
            scalar = PhpFloat.of(Double.parseDouble(digits));
        }
        return Token.SCALAR;
    }

    /** Skips some bytes and the digits after them, unless there are no digits there. */
    private boolean skipDigitsAfter(int bytes) {
        int ahead = bytes;
        while (peek(ahead) >= '0' && peek(ahead) <= '9') {
            ahead++;
        }
        at += ahead > bytes ? ahead : 0;
        return ahead > bytes;
    }

    private Token string() throws JsonError.Failure {
        text.setLength(0);
        at++;
        while (peek(0) != '"') {
            host.pollInterrupt();
            if (peek(0) < ' ') {
                throw new JsonError.Failure(JsonError.CTRL_CHAR);
            }
            if (peek(0) == '\\') {
                escape();
            } else {
                character();
            }
        }
        return punctuation(Token.STRING);
    }

    private void character() throws JsonError.Failure {
        int codePoint = Utf8.decode(json, at);
        if (codePoint != Utf8.INVALID) {
            for (int end = Utf8.endOf(json, at); at < end; at++) {
                text.append((char) json.byteAt(at));
            }
            return;
        }
        if (flags.has(JsonFlags.JSON_INVALID_UTF8_SUBSTITUTE)) {
            text.append(Utf8.encode(Utf8.REPLACEMENT));
        } else if (!flags.has(JsonFlags.JSON_INVALID_UTF8_IGNORE)) {
            throw new JsonError.Failure(JsonError.UTF8);
        }
        at++;
    }

    private void escape() throws JsonError.Failure {
        int simple = "\"\\/bfnrt".indexOf(peek(1));
        if (simple >= 0) {
            text.append("\"\\/\b\f\n\r\t".charAt(simple));
            at += 2;
            return;
        }
        int unit = codeUnit();
        if (unit < 0) {
            throw new JsonError.Failure(JsonError.SYNTAX);
        }
        if (Character.isSurrogate((char) unit)) {
            int low = codeUnit();
            if (!Character.isSurrogatePair((char) unit, (char) low)) {
                throw new JsonError.Failure(JsonError.UTF16);
            }
            unit = Character.toCodePoint((char) unit, (char) low);
        }
        text.append(Utf8.encode(unit));
    }

    /** Reads a backslash, a "u" and four hexadecimal digits; -1 if they are not there. */
    private int codeUnit() {
        int unit = peek(0) == '\\' && peek(1) == 'u' ? 0 : -1;
        for (int i = 0; i < HEX_DIGITS && unit >= 0; i++) {
            unit = HexFormat.isHexDigit(peek(2 + i)) ? unit * 16 + HexFormat.fromHexDigit(peek(2 + i)) : -1;
        }
        at += 2 + HEX_DIGITS;
        return unit;
    }
}
