package zvalbook.library.strings.charsets;

import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Between ISO-8859-1 and UTF-8. */
final class Latin1Conversion {
    private static final String DEPRECATED =
            "#[Deprecated(since: '8.2', message: 'visit the php.net documentation for various alternatives')] ";

    private Latin1Conversion() {}

    @Builtin(DEPRECATED + "utf8_encode(string $string): string")
    static PhpString utf8Encode(Call call, PhpString string) {
        byte[] encoded = new byte[CharacterCodec.LONGEST];
        try (TextBuffer out = TextBuffer.inBlock(call, StringBlocks.productBytes(string.length(), 2, 0))) {
            for (int at = 0; at < string.length(); at++) {
                out.append(encoded, 0, Utf8Codec.INSTANCE.encode(string.byteAt(at), encoded));
            }
            return out.toExact();
        }
    }

    @Builtin(DEPRECATED + "utf8_decode(string $string): string")
    static PhpString utf8Decode(Call call, PhpString string) {
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(string.length()))) {
            int at = 0;
            while (at < string.length()) {
                int code = Utf8.decode(string, at);
                out.append(code == Utf8.INVALID || code > 0xff ? '?' : code);
                at = Utf8.endOf(string, at);
            }
            return out.toExact();
        }
    }
}
