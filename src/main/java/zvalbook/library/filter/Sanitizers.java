package zvalbook.library.filter;

import java.util.HexFormat;
import java.util.function.IntPredicate;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Slashes;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.web.HtmlEscaping;
import zvalbook.library.strings.web.TagStripper;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The filters that remove or encode bytes. As in PHP, each step makes a new string, even if it changes nothing. */
final class Sanitizers {
    private static final int DELETE = 0x7f;
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private final Call call;
    private final FilterOptions options;
    private final ValueScope scope;
    private final PhpString original;

    private Sanitizers(FilterOptions options, ValueScope scope, PhpString original) {
        this.original = original;
        this.call = options.call();
        this.options = options;
        this.scope = scope;
    }

    /** The owned result. */
    static Value apply(FilterId filter, FilterOptions options, PhpString text) {
        try (ValueScope scope = options.call().scope()) {
            return new Sanitizers(options, scope, text).sanitize(filter, text).retain();
        }
    }

    private Value sanitize(FilterId filter, PhpString text) {
        return switch (filter) {
            case STRING, STRIPPED -> withoutTags(text);
            case ENCODED -> percentEncoded(stripped(text));
            case SPECIAL_CHARS -> withReferences(stripped(text), this::isSpecial);
            case FULL_SPECIAL_CHARS -> scope.hold(HtmlEscaping.withAllEntities(call, text, encodesQuotes()));
            case EMAIL -> only(text, c -> Ascii.isLetterOrDigit(c) || "!#$%&'*+-=?^_`{|}~@.[]".indexOf(c) >= 0);
            case URL -> only(text, c -> c > ' ' && c < DELETE);
            case NUMBER_INT -> only(text, c -> Ascii.isDigit(c) || c == '+' || c == '-');
            case NUMBER_FLOAT -> only(text, this::belongsToFloat);
            case ADD_SLASHES -> scope.hold(Slashes.addslashes(call, text));
            default -> text.isEmpty() ? nothing(text) : withReferences(stripped(text), this::isEncodedByFlag);
        };
    }

    private Value nothing(PhpString empty) {
        return options.has(FilterFlag.FILTER_FLAG_EMPTY_STRING_NULL) ? Tag.NULL : empty;
    }

    private Value withoutTags(PhpString text) {
        PhpString encoded =
                withReferences(stripped(text), c -> ((c == '"' || c == '\'') && encodesQuotes()) || isEncodedByFlag(c));
        // PHP strips in place, so the result takes the room of the encoded text.
        PhpString copy = PhpString.permanent(encoded.toString());
        drop(encoded);
        PhpString plain = scope.hold(TagStripper.stripEagerly(call, copy));
        return plain.isEmpty() ? nothing(PhpString.EMPTY) : plain;
    }

    /** Frees the result of an earlier step. */
    private void drop(PhpString text) {
        if (text != original && text.isCounted()) {
            call.heap().releaseTemporary(scope.handOver(text));
        }
    }

    private boolean encodesQuotes() {
        return !options.has(FilterFlag.FILTER_FLAG_NO_ENCODE_QUOTES);
    }

    private boolean belongsToFloat(int c) {
        return switch (c) {
            case '.' -> options.has(FilterFlag.FILTER_FLAG_ALLOW_FRACTION);
            case ',' -> options.has(FilterFlag.FILTER_FLAG_ALLOW_THOUSAND);
            case 'e', 'E' -> options.has(FilterFlag.FILTER_FLAG_ALLOW_SCIENTIFIC);
            default -> Ascii.isDigit(c) || c == '+' || c == '-';
        };
    }

    private boolean isSpecial(int c) {
        return c < ' ' || "'\"<>&".indexOf(c) >= 0 || isEncodedByFlag(c);
    }

    private boolean isEncodedByFlag(int c) {
        return (c == '&' && options.has(FilterFlag.FILTER_FLAG_ENCODE_AMP))
                || (c < ' ' && options.has(FilterFlag.FILTER_FLAG_ENCODE_LOW))
                || (c >= DELETE && options.has(FilterFlag.FILTER_FLAG_ENCODE_HIGH));
    }

    private PhpString stripped(PhpString text) {
        boolean low = options.has(FilterFlag.FILTER_FLAG_STRIP_LOW);
        boolean high = options.has(FilterFlag.FILTER_FLAG_STRIP_HIGH);
        boolean backtick = options.has(FilterFlag.FILTER_FLAG_STRIP_BACKTICK);
        return low || high || backtick
                ? only(text, c -> !(low && c < ' ') && !(high && c >= DELETE) && !(backtick && c == '`'))
                : text;
    }

    /** The bytes that pass, in a block with room for all. */
    private PhpString only(PhpString text, IntPredicate isKept) {
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(text.length()))) {
            for (int at = 0; at < text.length(); at++) {
                if (isKept.test(text.byteAt(at))) {
                    out.append(text.byteAt(at));
                }
            }
            return scope.hold(out.toBlock());
        }
    }

    private PhpString withReferences(PhpString text, IntPredicate isEncoded) {
        if (text.isEmpty()) {
            return text;
        }
        try (TextBuffer out = TextBuffer.builder(call)) {
            for (int at = 0; at < text.length(); at++) {
                int c = text.byteAt(at);
                if (isEncoded.test(c)) {
                    out.append("&#" + c + ";");
                } else {
                    out.append(c);
                }
            }
            drop(text);
            return scope.hold(out.toBuilt());
        }
    }

    private PhpString percentEncoded(PhpString text) {
        try (TextBuffer out = TextBuffer.inBlock(call, StringBlocks.productBytes(text.length(), 3, 0))) {
            for (int at = 0; at < text.length(); at++) {
                int c = text.byteAt(at);
                if (Ascii.isLetterOrDigit(c) || c == '-' || c == '.' || c == '_') {
                    out.append(c);
                } else {
                    out.append('%').append(HEX.toHexDigits((byte) c));
                }
            }
            return scope.hold(out.toBlock());
        }
    }
}
