package zvalbook.library.strings.web;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Finder;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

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

    /** php_escape_html_entities_ex() keeps this much room for the longest entity, and adds the second amount when it runs short. */
    private static final int HEADROOM = 40;

    private static final int GROWTH = 128;

    private HtmlEscaping() {}

    @Builtin("htmlspecialchars(string $string, " + FLAGS
            + ", ?string $encoding = null, bool $double_encode = true): string")
    static PhpString htmlspecialchars(
            Call call, PhpString string, long flags, @Nullable PhpString encoding, boolean doubleEncode) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        HtmlCharset charset = HtmlCharset.named(call, encoding);
        String substitute = charset == HtmlCharset.UTF_8 ? REPLACEMENT_CHARACTER : "&#xFFFD;";
        long capacity = Math.max(GROWTH, 2L * string.length());
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(capacity))) {
            int at = 0;
            while (at < string.length()) {
                if (out.length() > capacity - HEADROOM) {
                    capacity = grow(out, capacity, GROWTH);
                }
                int code = string.byteAt(at);
                int length = code < 0x80 ? 1 : charset.lengthAt(string, at);
                String kept = code == '&' && !doubleEncode ? entityAt(string, at) : null;
                if (length < 0) {
                    if ((flags & (ENT_IGNORE | ENT_SUBSTITUTE)) == 0) {
                        return PhpString.EMPTY;
                    }
                    out.append((flags & ENT_IGNORE) != 0 ? "" : substitute);
                } else if (kept != null && mayStay(kept, flags)) {
                    length = kept.length() + 2;
                    if (capacity - out.length() < length) {
                        capacity = grow(out, capacity, (long) kept.length() + GROWTH);
                    }
                    out.append(string, at, at + length);
                } else if (entityFor(code, flags) != null) {
                    out.append(entityFor(code, flags));
                } else if ((flags & ENT_DISALLOWED) != 0 && isDisallowedAt(string, at, length, charset, flags)) {
                    out.append(substitute);
                } else if (length == 1) {
                    out.append(code);
                } else {
                    out.append(string, at, at + length);
                }
                at += Math.abs(length);
            }
            return out.toBlock();
        }
    }

    private static long grow(TextBuffer out, long capacity, long more) {
        out.resizeBlock(StringBlocks.productBytes(capacity, 1, more));
        return capacity + more;
    }

    @Builtin("htmlspecialchars_decode(string $string, " + FLAGS + "): string")
    static PhpString htmlspecialcharsDecode(Call call, PhpString string, long flags) {
        if (new Finder(call, string, PhpString.ofByte('&')).next(0) == Finder.NOT_FOUND) {
            return string.retain();
        }
        // php_unescape_html_entities() leaves room for the few entities that are shorter than their characters.
        long capacity = string.length() + string.length() / 5 + 2L;
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(capacity))) {
            for (int at = 0; at < string.length(); at++) {
                String name = string.byteAt(at) == '&' ? entityAt(string, at) : null;
                int code = name == null ? -1 : characterOf(name, flags);
                if (code < 0 || entityFor(code, flags) == null) {
                    out.append(string.byteAt(at));
                } else {
                    out.append(code);
                    at += name.length() + 1;
                }
            }
            return out.toBlock();
        }
    }

    private static @Nullable String entityFor(int code, long flags) {
        boolean hasApos = (flags & DOCUMENT_TYPE) != ENT_HTML401;
        return switch (code) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> (flags & ENT_COMPAT) != 0 ? "&quot;" : null;
            case '\'' -> (flags & SINGLE_QUOTE) == 0 ? null : hasApos ? "&apos;" : "&#039;";
            default -> null;
        };
    }

    /** The text between the ampersand at a position and its semicolon, or null if no semicolon ends a name there. */
    private static @Nullable String entityAt(PhpString string, int ampersand) {
        int end = ampersand + 1;
        while (end < string.length()
                && (Ascii.isLetterOrDigit(string.byteAt(end)) || (end == ampersand + 1 && string.byteAt(end) == '#'))) {
            end++;
        }
        if (end == string.length() || string.byteAt(end) != ';') {
            return null;
        }
        return new String(string.bytes(), ampersand + 1, end - ampersand - 1, StandardCharsets.ISO_8859_1);
    }

    /** Whether an entity that the text already has is one that the document type knows. */
    private static boolean mayStay(String name, long flags) {
        long type = flags & DOCUMENT_TYPE;
        int code = characterOf(name, flags);
        if (!name.startsWith("#")) {
            return code >= 0 || (type != ENT_XML1 && HtmlEntityNames.contains(name, type == ENT_HTML5 ? 5 : 4));
        }
        if (code < 0 || (flags & ENT_DISALLOWED) == 0 || type == ENT_HTML401) {
            return code >= 0;
        }
        return type == ENT_HTML5
                ? code != '\r' && isAllowed(code, flags)
                : isAllowed(code, flags) && !isSurrogate(code);
    }

    private static boolean isSurrogate(int code) {
        return code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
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

    /** Of an encoding that has numbers of its own, only the ASCII characters are judged. */
    private static boolean isDisallowedAt(PhpString string, int at, int length, HtmlCharset charset, long flags) {
        int code = length > 1 && charset == HtmlCharset.UTF_8
                ? Utf8.codePointAt(string.bytes(), at, length)
                : string.byteAt(at);
        return (charset.agreesWithUnicode() || code < '~') && !isAllowed(code, flags);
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
