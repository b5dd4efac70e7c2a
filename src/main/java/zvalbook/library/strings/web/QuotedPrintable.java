package zvalbook.library.strings.web;

import java.util.HexFormat;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** The quoted-printable encoding of RFC 2045. The stream filters of that name break lines by other rules. */
final class QuotedPrintable {
    private static final int LONGEST_LINE = 75;
    private static final int ESCAPE_LENGTH = 3;
    private static final HexFormat UPPER_HEX = HexFormat.of().withUpperCase();

    private QuotedPrintable() {}

    @Builtin("quoted_printable_encode(string $string): string")
    static PhpString encode(Call call, PhpString string) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        long breaks = 3L * string.length() / (LONGEST_LINE - 3 * ESCAPE_LENGTH) + 1;
        try (TextBuffer out = TextBuffer.inBlock(call, StringBlocks.productBytes(3, string.length() + breaks, 0))) {
            int column = 0;
            for (int at = 0; at < string.length(); at++) {
                int c = string.byteAt(at);
                int next = Texts.byteOrNul(string, at + 1);
                if (c == '\r' && next == '\n') {
                    out.append("\r\n");
                    column = 0;
                    at++;
                    continue;
                }
                boolean isEscaped = c < ' ' || c > '~' || c == '=' || (c == ' ' && next == '\r');
                int width = isEscaped ? ESCAPE_LENGTH : 1;
                column += width;
                // PHP never breaks the line before a byte that cannot be in UTF-8.
                if (c <= 0xf4 && column + ESCAPE_LENGTH * bytesKeptWith(c) > LONGEST_LINE) {
                    out.append("=\r\n");
                    column = width;
                }
                if (isEscaped) {
                    out.append('=').append(UPPER_HEX.toHexDigits((byte) c));
                } else {
                    out.append(c);
                }
            }
            return out.toExact();
        }
    }

    /** For how many more bytes of a character the line must have room. */
    private static int bytesKeptWith(int c) {
        return c < 0x80 ? 0 : c < 0xe0 ? 1 : c < 0xf0 ? 2 : 3;
    }

    @Builtin("quoted_printable_decode(string $string): string")
    static PhpString decode(Call call, PhpString string) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(string.length()))) {
            int at = 0;
            while (Texts.byteOrNul(string, at) != 0) {
                int c = string.byteAt(at++);
                int high = Texts.byteOrNul(string, at);
                int low = Texts.byteOrNul(string, at + 1);
                if (c == '=' && HexFormat.isHexDigit(high) && HexFormat.isHexDigit(low)) {
                    out.append((HexFormat.fromHexDigit(high) << 4) | HexFormat.fromHexDigit(low));
                    at += 2;
                } else if (c == '=' && endOfBlankLine(string, at) >= 0) {
                    at = endOfBlankLine(string, at);
                } else {
                    out.append(c);
                }
            }
            return out.toBlock();
        }
    }

    /** Where the next line starts, or -1 if this one has more than blanks left. */
    private static int endOfBlankLine(PhpString string, int from) {
        int at = from;
        while (Texts.byteOrNul(string, at) == ' ' || Texts.byteOrNul(string, at) == '\t') {
            at++;
        }
        return switch (Texts.byteOrNul(string, at)) {
            case 0 -> at;
            case '\n' -> at + 1;
            case '\r' -> Texts.byteOrNul(string, at + 1) == '\n' ? at + 2 : at + 1;
            default -> -1;
        };
    }
}
