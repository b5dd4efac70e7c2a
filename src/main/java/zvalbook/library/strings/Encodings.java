package zvalbook.library.strings;

import java.util.Base64;
import java.util.HexFormat;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.Host;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Bytes as hexadecimal, Base64 and percent-encoded text. */
public final class Encodings {
    private static final HexFormat UPPER_HEX = HexFormat.of().withUpperCase();

    private Encodings() {}

    @Builtin("bin2hex(string $string): string")
    static PhpString bin2hex(Heap heap, PhpString string) {
        PhpString hex = StringBlocks.product(heap, string.length(), 2, 0);
        byte[] digits = hex.bytes();
        for (int i = 0; i < string.length(); i++) {
            digits[2 * i] = (byte) HexFormat.of().toHighHexDigit(string.byteAt(i));
            digits[2 * i + 1] = (byte) HexFormat.of().toLowHexDigit(string.byteAt(i));
        }
        return hex;
    }

    @Builtin("hex2bin(string $string): string|false")
    static Value hex2bin(Call call, PhpString string) {
        if (string.length() % 2 != 0) {
            call.warn("Hexadecimal input string must have an even length");
            return Tag.FALSE;
        }
        PhpString decoded = call.heap().allocateString(string.length() / 2);
        for (int i = 0; i < decoded.length(); i++) {
            int value = hexPairAt(string, 2 * i);
            if (value < 0) {
                call.heap().releaseTemporary(decoded);
                call.warn("Input string must be hexadecimal string");
                return Tag.FALSE;
            }
            decoded.bytes()[i] = (byte) value;
        }
        return decoded;
    }

    /** The byte that two hexadecimal digits stand for, or -1. */
    private static int hexPairAt(PhpString string, int at) {
        int high = string.byteAt(at);
        int low = string.byteAt(at + 1);
        return HexFormat.isHexDigit(high) && HexFormat.isHexDigit(low)
                ? (HexFormat.fromHexDigit(high) << 4) | HexFormat.fromHexDigit(low)
                : -1;
    }

    @Builtin("base64_encode(string $string): string")
    static PhpString base64Encode(Heap heap, PhpString string) {
        PhpString encoded = StringBlocks.product(heap, (string.length() + 2L) / 3, 4, 0);
        Base64.getEncoder().encode(string.toByteArray(), encoded.bytes());
        return encoded;
    }

    @Builtin("base64_decode(string $string, bool $strict = false): string|false")
    static Value base64Decode(Call call, PhpString string, boolean strict) {
        return decodeBase64(call, string, strict);
    }

    /** An owned string, or false. */
    public static Value decodeBase64(Host host, PhpString string, boolean strict) {
        try (TextBuffer decoded = TextBuffer.inBlock(host, PhpString.bytesFor(string.length()))) {
            int bits = 0;
            int symbols = 0;
            int padding = 0;
            for (int i = 0; i < string.length(); i++) {
                int c = string.byteAt(i);
                int value = base64Value(c);
                if (c == '=') {
                    padding++;
                } else if (strict && (value >= 0 ? padding > 0 : " \t\r\n".indexOf(c) < 0)) {
                    return Tag.FALSE;
                } else if (value >= 0) {
                    // Each symbol of a group but the first completes a byte, and leaves two bits fewer over.
                    bits = (bits << 6) | value;
                    if (symbols % 4 > 0) {
                        decoded.append(bits >> (6 - 2 * (symbols % 4)));
                    }
                    symbols++;
                }
            }
            int rest = symbols % 4;
            boolean isWhole = rest != 1 && padding <= 2 && (padding == 0 || rest + padding == 4);
            return isWhole || !strict ? decoded.toBlock() : Tag.FALSE;
        }
    }

    private static int base64Value(int c) {
        if (Ascii.isLetter(c)) {
            return Ascii.isUpper(c) ? c - 'A' : c - 'a' + 26;
        }
        if (Ascii.isDigit(c)) {
            return c - '0' + 52;
        }
        return c == '+' ? 62 : c == '/' ? 63 : -1;
    }

    @Builtin("urlencode(string $string): string")
    static PhpString urlencode(Call call, PhpString string) {
        return percentEncode(call, string, false);
    }

    @Builtin("rawurlencode(string $string): string")
    static PhpString rawurlencode(Call call, PhpString string) {
        return percentEncode(call, string, true);
    }

    /** Raw is RFC 3986; the other form is that of HTML forms, with a plus for a space. */
    public static PhpString percentEncode(Call call, PhpString string, boolean raw) {
        try (TextBuffer text = TextBuffer.inBlock(call, StringBlocks.productBytes(3, string.length(), 0))) {
            return appendPercentEncoded(text, string, raw).toExact();
        }
    }

    public static TextBuffer appendPercentEncoded(TextBuffer text, PhpString string, boolean raw) {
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
    public static PhpString urldecode(Call call, PhpString string) {
        return percentDecode(call, string, false);
    }

    @Builtin("rawurldecode(string $string): string")
    static PhpString rawurldecode(Call call, PhpString string) {
        return percentDecode(call, string, true);
    }

    public static PhpString percentDecode(Host host, PhpString string, boolean raw) {
        try (TextBuffer text = TextBuffer.inBlock(host, PhpString.bytesFor(string.length()))) {
            return appendPercentDecoded(text, string, 0, string.length(), raw).toBlock();
        }
    }

    public static TextBuffer appendPercentDecoded(TextBuffer text, PhpString encoded, int from, int to, boolean raw) {
        for (int i = from; i < to; i++) {
            int c = encoded.byteAt(i);
            int escaped = c == '%' && i + 2 < to ? hexPairAt(encoded, i + 1) : -1;
            if (escaped >= 0) {
                text.append(escaped);
                i += 2;
            } else {
                text.append(c == '+' && !raw ? ' ' : c);
            }
        }
        return text;
    }
}
