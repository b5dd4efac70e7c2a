package zvalbook.library.strings;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.BuiltinConstant;
import zvalbook.vm.bind.Call;

/** htmlspecialchars() and its inverse. */
final class HtmlEscaping {
    @BuiltinConstant
    static final int ENT_NOQUOTES = 0;

    @BuiltinConstant
    static final int ENT_COMPAT = 2;

    @BuiltinConstant
    static final int ENT_QUOTES = 3;

    @BuiltinConstant
    static final int ENT_IGNORE = 4;

    @BuiltinConstant
    static final int ENT_SUBSTITUTE = 8;

    @BuiltinConstant
    static final int ENT_DISALLOWED = 128;

    @BuiltinConstant
    static final int ENT_HTML401 = 0;

    @BuiltinConstant
    static final int ENT_XML1 = 16;

    @BuiltinConstant
    static final int ENT_XHTML = 32;

    @BuiltinConstant
    static final int ENT_HTML5 = 48;

    private static final String FLAGS = "int $flags = ENT_QUOTES | ENT_SUBSTITUTE | ENT_HTML401";
    private static final int SINGLE_QUOTE = 1;
    private static final int DOCUMENT_TYPE = 48;
    private static final String REPLACEMENT_CHARACTER = "\u00ef\u00bf\u00bd";

    /** The engine keeps this much room ahead for the longest entity, and adds the second amount when it runs short. */
    private static final int HEADROOM = 40;

    private static final int GROWTH = 128;

    private HtmlEscaping() {}

    @Builtin("htmlspecialchars(string $string, " + FLAGS
            + ", ?string $encoding = null, bool $double_encode = true): string")
    static PhpString htmlspecialchars(
            Call call, PhpString string, long flags, @Nullable PhpString encoding, boolean doubleEncode) {
        boolean utf8 = isUtf8(call, encoding);
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        TextBuffer out = new TextBuffer(call.heap());
        long capacity = Math.max(GROWTH, 2L * string.length());
        int at = 0;
        while (at < string.length()) {
            capacity += out.length() > capacity - HEADROOM ? GROWTH : 0;
            int length = utf8 ? Utf8.sequenceLength(string.bytes(), at, string.length()) : 1;
            if (length < 0) {
                if ((flags & (ENT_IGNORE | ENT_SUBSTITUTE)) == 0) {
                    return PhpString.EMPTY;
                }
                out.append((flags & ENT_IGNORE) != 0 ? "" : REPLACEMENT_CHARACTER);
                at = Utf8.endOf(string, at);
                continue;
            }
            int code = utf8 ? Utf8.codePointAt(string.bytes(), at, length) : string.byteAt(at);
            String entity = entityFor(code, flags);
            if (entity != null && (code != '&' || doubleEncode || entityAt(string, at, flags) == null)) {
                out.append(entity);
            } else if ((flags & ENT_DISALLOWED) != 0 && !isAllowed(code, flags)) {
                out.append(utf8 ? REPLACEMENT_CHARACTER : "&#xFFFD;");
            } else {
                out.append(string, at, at + length);
            }
            at += length;
        }
        return out.toBlockOf(PhpString.bytesFor(capacity));
    }

    @Builtin("htmlspecialchars_decode(string $string, " + FLAGS + "): string")
    static PhpString htmlspecialcharsDecode(Heap heap, PhpString string, long flags) {
        if (new Finder(string, PhpString.ofByte('&')).next(0) == Finder.NOT_FOUND) {
            return string.retain();
        }
        TextBuffer out = new TextBuffer(heap);
        for (int at = 0; at < string.length(); at++) {
            String name = string.byteAt(at) == '&' ? entityAt(string, at, flags) : null;
            int code = name == null ? -1 : characterOf(name, flags);
            if (entityFor(code, flags) == null) {
                out.append(string.byteAt(at));
            } else {
                out.append(code);
                at += name.length() + 1;
            }
        }
        // The engine leaves room for the few entities that are shorter than their characters.
        return out.toBlockOf(PhpString.bytesFor(string.length() + string.length() / 5 + 2L));
    }

    /** In every other encoding that the engine knows, bytes below 64 are never part of a longer character. */
    private static boolean isUtf8(Call call, @Nullable PhpString encoding) {
        String name = encoding == null ? "" : encoding.toString().toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.equals("utf-8")) {
            return true;
        }
        boolean known = name.matches("iso-?8859-(1|5|15)|(cp|ibm)?866|(cp|win-|windows-)?125[12]|koi8-?ru?|macroman"
                + "|big5(-hkscs)?|gb2312|93[26]|950|cp932|shift_jis|sjis(-win)?|euc-?jp(-win)?");
        if (!known) {
            call.warn("Charset \"" + encoding + "\" is not supported, assuming UTF-8");
        }
        return !known;
    }

    private static @Nullable String entityFor(int code, long flags) {
        boolean hasApos = (flags & ENT_XML1) != 0;
        return switch (code) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> (flags & ENT_COMPAT) != 0 ? "&quot;" : null;
            case '\'' -> (flags & SINGLE_QUOTE) == 0 ? null : hasApos ? "&apos;" : "&#039;";
            default -> null;
        };
    }

    /** The text between the ampersand at a position and its semicolon, or null if no entity starts there. */
    private static @Nullable String entityAt(PhpString string, int ampersand, long flags) {
        int end = ampersand + 1;
        while (end < string.length()
                && (Ascii.isLetterOrDigit(string.byteAt(end)) || (end == ampersand + 1 && string.byteAt(end) == '#'))) {
            end++;
        }
        if (end == string.length() || string.byteAt(end) != ';') {
            return null;
        }
        String name = new String(string.bytes(), ampersand + 1, end - ampersand - 1, StandardCharsets.ISO_8859_1);
        boolean known = characterOf(name, flags) >= 0
                || ((flags & DOCUMENT_TYPE) != ENT_XML1 && HtmlEntityNames.contains(name));
        return known ? name : null;
    }

    /** The character of a numeric entity or of one of the five special ones, or else -1. */
    private static int characterOf(String name, long flags) {
        if (!name.startsWith("#")) {
            return switch (name) {
                case "amp" -> '&';
                case "lt" -> '<';
                case "gt" -> '>';
                case "quot" -> '"';
                case "apos" -> (flags & DOCUMENT_TYPE) == ENT_HTML401 ? -1 : '\'';
                default -> -1;
            };
        }
        boolean hex = name.startsWith("#x") || name.startsWith("#X");
        try {
            int code = Integer.parseInt(name.substring(hex ? 2 : 1), hex ? 16 : 10);
            return code <= Character.MAX_CODE_POINT ? code : -1;
        } catch (NumberFormatException e) {
            return -1;
        }
    }

    private static boolean isAllowed(int code, long flags) {
        long type = flags & DOCUMENT_TYPE;
        if (code < ' ') {
            return code == '\t' || code == '\n' || code == '\r' || (code == '\f' && type == ENT_HTML5);
        }
        if (type == ENT_XML1 || type == ENT_XHTML) {
            return code != 0xfffe && code != 0xffff;
        }
        boolean nonCharacter = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
        return (code < 0x7f || code >= 0xa0) && (type == ENT_HTML401 || !nonCharacter);
    }
}
