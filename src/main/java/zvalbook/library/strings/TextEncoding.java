package zvalbook.library.strings;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.vm.bind.Call;

/** The encodings that the multibyte functions know. */
enum TextEncoding {
    UTF_8(Character.MAX_CODE_POINT),
    LATIN_1(0xff),
    ASCII(0x7f);

    /** Stands for bytes that are no character. It is written as a question mark. */
    static final int MALFORMED = Utf8.INVALID;

    private final int highest;

    TextEncoding(int highest) {
        this.highest = highest;
    }

    /** The encoding that the argument at a position names; UTF-8 if it is null. */
    static TextEncoding of(Call call, int position, @Nullable PhpString name) {
        return switch (name == null ? "utf-8" : name.toString().toLowerCase(Locale.ROOT)) {
            case "utf-8", "utf8" -> UTF_8;
            case "8bit", "binary", "iso-8859-1", "latin1" -> LATIN_1;
            case "ascii", "us-ascii" -> ASCII;
            default ->
                throw call.valueError(
                        position,
                        "must be a valid encoding, \"" + name
                                + "\" given (zvalbook supports UTF-8, ISO-8859-1, ASCII and 8bit)");
        };
    }

    boolean has(long codePoint) {
        return codePoint >= 0
                && codePoint <= highest
                && (codePoint < Character.MIN_SURROGATE || codePoint > Character.MAX_SURROGATE);
    }

    /** Where the character that starts at a position ends. */
    int next(PhpString string, int at) {
        return at + (this == UTF_8 ? Math.abs(Utf8.sequenceLength(string.bytes(), at, string.length())) : 1);
    }

    /** Where a number of characters that start at a position end, or the string does. */
    int skip(PhpString string, int from, long characters) {
        int at = from;
        for (long i = 0; i < characters && at < string.length(); i++) {
            at = next(string, at);
        }
        return at;
    }

    /** The number of characters before a position. */
    int count(PhpString string, int end) {
        int count = 0;
        for (int at = 0; at < end; at = next(string, at)) {
            count++;
        }
        return count;
    }

    int codePointAt(PhpString string, int at) {
        if (this != UTF_8) {
            return has(string.byteAt(at)) ? string.byteAt(at) : MALFORMED;
        }
        return Utf8.decode(string, at);
    }

    /** A Java string in which each character is one code point, and a malformed one a question mark. */
    String decode(PhpString string, int from, int to) {
        StringBuilder text = new StringBuilder(to - from);
        for (int at = from; at < to; at = next(string, at)) {
            int code = codePointAt(string, at);
            text.appendCodePoint(code == MALFORMED ? '?' : code);
        }
        return text.toString();
    }

    byte[] encode(String text) {
        return text.getBytes(
                switch (this) {
                    case UTF_8 -> StandardCharsets.UTF_8;
                    case LATIN_1 -> StandardCharsets.ISO_8859_1;
                    case ASCII -> StandardCharsets.US_ASCII;
                });
    }
}
