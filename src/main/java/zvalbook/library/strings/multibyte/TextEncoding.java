package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.library.strings.charsets.Utf8Codec;
import zvalbook.vm.runtime.bind.Call;

/** An encoding that the multibyte functions can work in. Its encoder sets {@code bytesExpected} aside for a character. */
record TextEncoding(String name, CharacterCodec codec, int bytesExpected) {
    static final TextEncoding UTF_8 = new TextEncoding("UTF-8", Utf8Codec.INSTANCE, 1);

    /** Stands for bytes that are no character. */
    static final int MALFORMED = CharacterCodec.MALFORMED;

    /** The encoding that the argument at a position names; the internal one if it is null. */
    static TextEncoding of(Call call, int position, @Nullable PhpString name) {
        MultibyteSettings settings = MultibyteSettings.of(call.vm());
        return named(
                call,
                name == null
                        ? settings.internalEncoding()
                        : settings.lookUp(call, position, name).name());
    }

    /** By the name that mb_list_encodings() gives it. */
    static TextEncoding named(Call call, String name) {
        return switch (name) {
            case "UTF-8" -> UTF_8;
            case "HTML-ENTITIES" -> new TextEncoding(name, EntityCodec.INSTANCE, 1);
            case "EUC-JP", "eucJP-win", "CP51932", "SJIS", "CP932", "SJIS-win", "EUC-CN", "CP936" ->
                new TextEncoding(name, Codecs.require(call, "mbstring", name), 2);
            default -> {
                CharacterCodec codec = Codecs.require(call, "mbstring", name);
                yield new TextEncoding(name, codec, codec.unitBytes());
            }
        };
    }

    static boolean isSupported(Call call, String name) {
        return name.equals("HTML-ENTITIES") || Codecs.has(call.vm(), "mbstring", name);
    }

    boolean isUtf8() {
        return codec == Utf8Codec.INSTANCE;
    }

    /** The bytes of every character, or 0 if they differ. */
    int fixedWidth() {
        return codec.isFixedWidth() ? codec.unitBytes() : 0;
    }

    /** Whether the first byte of a character tells its length. */
    boolean announcesLengths() {
        return codec.announcedLength(0) > 0;
    }
}
