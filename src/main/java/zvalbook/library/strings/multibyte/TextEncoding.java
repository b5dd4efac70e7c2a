package zvalbook.library.strings.multibyte;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Edges;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Ordering;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.LibraryState;
import zvalbook.vm.runtime.bind.Call;

/** The encodings that the multibyte functions know. */
enum TextEncoding {
    UTF_8(Character.MAX_CODE_POINT),
    LATIN_1(0xff),
    ASCII(0x7f);

    /** Stands for bytes that are no character. */
    static final int MALFORMED = Utf8.INVALID;

    private final int highest;

    TextEncoding(int highest) {
        this.highest = highest;
    }

    /** The encoding that the argument at a position names; UTF-8 if it is null. */
    static TextEncoding of(Call call, int position, @Nullable PhpString name) {
        return name == null
                ? UTF_8
                : call.state(LastNamed.class, LastNamed::new).lookUp(call, position, name);
    }

    /** php_mb_get_encoding remembers its last answer, and holds the name meanwhile. */
    private static final class LastNamed implements LibraryState {
        private static final PhpString LABEL = PhpString.permanent("mbstring's last encoding");

        private @Nullable PhpString name;
        private TextEncoding encoding = UTF_8;

        TextEncoding lookUp(Call call, int position, PhpString wanted) {
            if (name == null || (name != wanted && Ordering.strcasecmp(name, wanted) != 0)) {
                encoding = named(call, position, wanted);
                call.heap().release(name);
                name = wanted.retain();
            }
            return encoding;
        }

        @Override
        public void listEdges(Edges edges) {
            edges.addIfSet(Edges.Kind.INTERNAL, LABEL, name);
        }
    }

    private static TextEncoding named(Call call, int position, PhpString name) {
        return switch (name.toString().toLowerCase(Locale.ROOT)) {
            case "utf-8", "utf8" -> UTF_8;
            case "8bit", "binary", "iso-8859-1", "iso8859-1", "latin1" -> LATIN_1;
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
}
