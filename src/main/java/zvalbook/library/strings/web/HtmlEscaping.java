package zvalbook.library.strings.web;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.web.HtmlEntities.Entity;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.profile.Severity;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Writing characters as entities, as php_escape_html_entities_ex does. */
public final class HtmlEscaping {
    private static final String SIGNATURE = "(string $string, " + HtmlFlags.PARAMETER
            + ", ?string $encoding = null, bool $double_encode = true): string";
    private static final String REPLACEMENT_CHARACTER = "\u00ef\u00bf\u00bd";

    /** The block keeps this much room for the longest entity, and grows by the second amount when it runs short. */
    private static final int HEADROOM = 40;

    private static final int GROWTH = 128;

    private final Call call;
    private final PhpString string;
    private final HtmlFlags flags;
    private final HtmlCharset charset;

    /** Null if only the special characters are escaped. */
    private final @Nullable HtmlEntities entities;

    private HtmlEscaping(
            Call call, PhpString string, HtmlFlags flags, HtmlCharset charset, @Nullable HtmlEntities entities) {
        this.call = call;
        this.string = string;
        this.flags = flags;
        this.charset = charset;
        this.entities = entities;
    }

    @Builtin("htmlspecialchars" + SIGNATURE)
    static PhpString htmlspecialchars(
            Call call, PhpString string, long flags, @Nullable PhpString encoding, boolean doubleEncode) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        return new HtmlEscaping(call, string, new HtmlFlags(flags), HtmlCharset.named(call, encoding), null)
                .escape(doubleEncode);
    }

    /** As FILTER_SANITIZE_FULL_SPECIAL_CHARS does it: entities stay, and invalid text gives an empty string. */
    public static PhpString withAllEntities(Call call, PhpString string, boolean escapesQuotes) {
        if (string.isEmpty()) {
            // Only the PHP functions return early, so this has the first buffer.
            return call.heap().allocateString(0, PhpString.bytesFor(GROWTH));
        }
        return htmlentities(call, string, escapesQuotes ? HtmlFlags.ENT_QUOTES : HtmlFlags.ENT_NOQUOTES, null, false);
    }

    @Builtin("htmlentities" + SIGNATURE)
    static PhpString htmlentities(
            Call call, PhpString string, long bits, @Nullable PhpString encoding, boolean doubleEncode) {
        if (string.isEmpty()) {
            return PhpString.EMPTY;
        }
        HtmlFlags flags = new HtmlFlags(bits);
        HtmlCharset charset = HtmlCharset.named(call, encoding);
        if (!charset.isMapped()) {
            call.report(
                    Severity.NOTICE,
                    "htmlentities(): Only basic entities substitution is supported for multi-byte encodings other than UTF-8"
                            + "; functionality is equivalent to htmlspecialchars");
        }
        return new HtmlEscaping(call, string, flags, charset, charset.isMapped() ? flags.entities() : null)
                .escape(doubleEncode);
    }

    private PhpString escape(boolean doubleEncode) {
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(Math.max(GROWTH, 2L * string.length())))) {
            int at = 0;
            while (at < string.length()) {
                if (out.length() > out.capacity() - HEADROOM) {
                    grow(out, GROWTH);
                }
                int length = lengthAt(at);
                if (length > 0) {
                    at += string.byteAt(at) == '&' ? writeAmpersand(out, at, doubleEncode) : write(out, at, length);
                } else if (flags.has(HtmlFlags.ENT_IGNORE | HtmlFlags.ENT_SUBSTITUTE)) {
                    out.append(flags.has(HtmlFlags.ENT_IGNORE) ? "" : substitute());
                    at -= length;
                } else {
                    return PhpString.EMPTY;
                }
            }
            return out.toBlock();
        }
    }

    private int lengthAt(int at) {
        return string.byteAt(at) < 0x80 ? 1 : charset.lengthAt(string, at);
    }

    private String substitute() {
        return charset == HtmlCharset.UTF_8 ? REPLACEMENT_CHARACTER : "&#xFFFD;";
    }

    private static void grow(TextBuffer out, long more) {
        out.resizeBlock(StringBlocks.productBytes(out.capacity(), 1, more));
    }

    /** Returns how many bytes of the text it has dealt with. */
    private int writeAmpersand(TextBuffer out, int at, boolean doubleEncode) {
        String kept = doubleEncode ? null : entityAt(string, at);
        if (kept == null || !flags.knows(kept)) {
            out.append("&amp;");
            return 1;
        }
        int length = kept.length() + 2;
        if (out.capacity() - out.length() < length) {
            grow(out, (long) kept.length() + GROWTH);
        }
        out.append(string, at, at + length);
        return length;
    }

    /** Returns how many bytes of the text it has dealt with, since an entity may stand for two characters. */
    private int write(TextBuffer out, int at, int length) {
        int first = string.byteAt(at);
        String name = entities == null ? flags.specialName(first) : null;
        int taken = length;
        if (entities != null) {
            int code = charset.decode(call, string, at, length);
            int nextLength = at + length < string.length() ? lengthAt(at + length) : 0;
            int next = nextLength > 0 ? charset.numberAt(string, at + length, nextLength) : HtmlEntities.NO_SECOND;
            Entity pair = next == HtmlEntities.NO_SECOND ? null : entities.writtenFor(code, next);
            name = pair == null ? entities.nameOf(code) : pair.name();
            taken += pair == null ? 0 : nextLength;
        }
        if (name != null && !flags.leavesAlone(first)) {
            out.append('&').append(name).append(';');
        } else if (flags.has(HtmlFlags.ENT_DISALLOWED) && isDisallowedAt(at, length)) {
            out.append(substitute());
        } else if (length == 1) {
            out.append(first);
        } else {
            out.append(string, at, at + length);
        }
        return taken;
    }

    /** Of an encoding that has numbers of its own, only the ASCII characters are judged unless all are looked up. */
    private boolean isDisallowedAt(int at, int length) {
        if (entities == null && !charset.agreesWithUnicode()) {
            return string.byteAt(at) < '~' && !flags.allows(string.byteAt(at));
        }
        int code = charset.decode(call, string, at, length);
        return code >= 0 && !flags.allows(code);
    }

    /** The text between the ampersand at a position and its semicolon, or null if no semicolon ends a name there. */
    static @Nullable String entityAt(PhpString string, int ampersand) {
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
}
