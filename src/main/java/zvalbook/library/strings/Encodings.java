package zvalbook.library.strings;

import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** Bytes as hexadecimal, Base64 and percent-encoded text. */
public final class Encodings {
    private static final HexFormat UPPER_HEX = HexFormat.of().withUpperCase();

    private Encodings() {}

    @Builtin("bin2hex(string $string): string")
    static PhpString bin2hex(Heap heap, PhpString string) {
        return hex(heap, string.bytes(), string.length());
    }

    static PhpString hex(Heap heap, byte[] bytes, int length) {
        PhpString hex = Blocks.product(heap, length, 2, 0);
        for (int i = 0; i < length; i++) {
            hex.setByte(2 * i, HexFormat.of().toHighHexDigit(bytes[i]));
            hex.setByte(2 * i + 1, HexFormat.of().toLowHexDigit(bytes[i]));
        }
        return hex;
    }

    @Builtin("hex2bin(string $string): string|false")
    static Value hex2bin(Call call, PhpString string) {
        if (string.length() % 2 != 0) {
            call.warn("Hexadecimal input string must have an even length");
            return Tag.FALSE;
        }
        if (!CharacterTypes.all(string, HexFormat::isHexDigit)) {
            call.warn("Input string must be hexadecimal string");
            return Tag.FALSE;
        }
        return call.heap().newString(HexFormat.of().parseHex(string.toString()));
    }

    @Builtin("base64_encode(string $string): string")
    static PhpString base64Encode(Heap heap, PhpString string) {
        PhpString encoded = Blocks.product(heap, (string.length() + 2L) / 3, 4, 0);
        Base64.getEncoder().encode(string.toByteArray(), encoded.bytes());
        return encoded;
    }

    @Builtin("base64_decode(string $string, bool $strict = false): string|false")
    public static Value base64Decode(Heap heap, PhpString string, boolean strict) {
        TextBuffer symbols = new TextBuffer(heap);
        int padding = 0;
        for (int i = 0; i < string.length(); i++) {
            int c = string.byteAt(i);
            boolean isSymbol = Ascii.isLetterOrDigit(c) || c == '+' || c == '/';
            if (c == '=') {
                padding++;
            } else if (strict && (isSymbol ? padding > 0 : " \t\r\n".indexOf(c) < 0)) {
                return Tag.FALSE;
            } else if (isSymbol) {
                symbols.append(c);
            }
        }
        int rest = symbols.length() % 4;
        if (strict && (rest == 1 || padding > 2 || (padding > 0 && rest + padding != 4))) {
            return Tag.FALSE;
        }
        byte[] decoded =
                Base64.getDecoder().decode(Arrays.copyOf(symbols.bytes(), symbols.length() - (rest == 1 ? 1 : 0)));
        return new TextBuffer(heap).append(decoded, 0, decoded.length).toBlockOf(PhpString.bytesFor(string.length()));
    }

    @Builtin("urlencode(string $string): string")
    static PhpString urlencode(Heap heap, PhpString string) {
        return percentEncode(new TextBuffer(heap), string, false)
                .toTrimmedFrom(Blocks.productBytes(3, string.length(), 0));
    }

    @Builtin("rawurlencode(string $string): string")
    static PhpString rawurlencode(Heap heap, PhpString string) {
        return percentEncode(new TextBuffer(heap), string, true)
                .toTrimmedFrom(Blocks.productBytes(3, string.length(), 0));
    }

    /** Raw is RFC 3986; the other form is that of HTML forms, with a plus for a space. */
    static TextBuffer percentEncode(TextBuffer text, PhpString string, boolean raw) {
        for (int i = 0; i < string.length(); i++) {
            int c = string.byteAt(i);
            if (Ascii.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_' || (raw && c == '~')) {
                text.append(c);
            } else if (c == ' ' && !raw) {
                text.append('+');
            } else {
                text.append('%').append(UPPER_HEX.toHighHexDigit(c)).append(UPPER_HEX.toLowHexDigit(c));
            }
        }
        return text;
    }

    @Builtin("urldecode(string $string): string")
    public static PhpString urldecode(Heap heap, PhpString string) {
        return percentDecode(heap, string.toString(), false).toBlockOf(PhpString.bytesFor(string.length()));
    }

    @Builtin("rawurldecode(string $string): string")
    static PhpString rawurldecode(Heap heap, PhpString string) {
        return percentDecode(heap, string.toString(), true).toBlockOf(PhpString.bytesFor(string.length()));
    }

    static TextBuffer percentDecode(Heap heap, String encoded, boolean raw) {
        TextBuffer text = new TextBuffer(heap);
        for (int i = 0; i < encoded.length(); i++) {
            char c = encoded.charAt(i);
            if (c == '%'
                    && i + 2 < encoded.length()
                    && HexFormat.isHexDigit(encoded.charAt(i + 1))
                    && HexFormat.isHexDigit(encoded.charAt(i + 2))) {
                text.append(HexFormat.fromHexDigits(encoded, i + 1, i + 3));
                i += 2;
            } else {
                text.append(c == '+' && !raw ? ' ' : c);
            }
        }
        return text;
    }
}
