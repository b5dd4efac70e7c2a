package zvalbook.library.strings.web;

import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Texts;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.ByteCursor;
import zvalbook.library.strings.charsets.CharacterCodec;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.library.strings.charsets.DefaultCharset;
import zvalbook.vm.runtime.bind.Call;

/** The encodings that the functions for HTML tell apart, which differ in where a character ends and which are malformed. */
enum HtmlCharset {
    UTF_8("utf-8"),
    LATIN_1("iso-?8859-1", "ISO-8859-1"),
    CYRILLIC("iso-?8859-5", "ISO-8859-5"),
    LATIN_9("iso-?8859-15", "ISO-8859-15"),
    CP866("(cp|ibm)?866", "CP866"),
    WINDOWS_1251("(cp|win-|windows-)1251", "Windows-1251"),
    WINDOWS_1252("(cp|windows-)?1252", "Windows-1252"),
    KOI8_R("koi8(-ru?|r)", "KOI8-R"),
    MAC_ROMAN("macroman", "MacRoman"),
    BIG5("big5(-hkscs)?|950"),
    GB2312("gb2312|936"),
    SHIFT_JIS("shift_jis|sjis(-win)?|(cp)?932"),
    EUC_JP("euc-?jp|eucjp-win");

    /** Where Apple's later table, which PHP follows, differs from iconv's. */
    private static final Map<Integer, Integer> NEWER_MAC_ROMAN = Map.of(0xbd, 0x3a9, 0xdb, 0x20ac, 0xf0, 0xf8ff);

    private final String names;

    /** For an encoding with one byte to a character, iconv's name for it. */
    private final @Nullable String table;

    HtmlCharset(String names) {
        this(names, null);
    }

    HtmlCharset(String names, @Nullable String table) {
        this.names = names;
        this.table = table;
    }

    static HtmlCharset named(Call call, @Nullable PhpString encoding) {
        String given = encoding == null || encoding.isEmpty()
                ? DefaultCharset.of(call.vm()).name()
                : PhpString.beforeNul(encoding.toString());
        String name = given.toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.equals(UTF_8.names)) {
            return UTF_8;
        }
        for (HtmlCharset charset : values()) {
            if (name.matches(charset.names)) {
                return charset;
            }
        }
        call.warn("Charset \"" + given + "\" is not supported, assuming UTF-8");
        return UTF_8;
    }

    /** Whether a character's number is its code point. */
    boolean agreesWithUnicode() {
        return this == UTF_8 || this == LATIN_1;
    }

    /** Whether PHP knows the code points of its characters. */
    boolean isMapped() {
        return this == UTF_8 || table != null;
    }

    /** In an encoding that is mapped, the number that it gives the well-formed character at a position. */
    int numberAt(PhpString text, int at, int length) {
        return length == 1 ? text.byteAt(at) : Utf8.codePointAt(text.bytes(), at, length);
    }

    /** As {@link #numberAt}, but the code point, which is negative if there is none. */
    int decode(Call call, PhpString text, int at, int length) {
        int number = numberAt(text, at, length);
        if (this == MAC_ROMAN && (number < ' ' || number == 0x7f || NEWER_MAC_ROMAN.containsKey(number))) {
            return NEWER_MAC_ROMAN.getOrDefault(number, CharacterCodec.MALFORMED);
        }
        return agreesWithUnicode() || number < 0x80
                ? number
                : codec(call).decode(new ByteCursor(PhpString.ofByte(number)));
    }

    /** As map_from_unicode: the bytes of a character, or null if there are none. */
    @Nullable
    String encode(Call call, int code) {
        if (this == UTF_8) {
            return Utf8.encode(code);
        }
        if (table == null) {
            boolean isYenSign = code == '\\' && (this == SHIFT_JIS || this == EUC_JP);
            return code >= ' ' && code < '~' && !isYenSign ? Character.toString(code) : null;
        }
        if (this == MAC_ROMAN && code >= ' ') {
            for (int number = 0; number <= 0xff; number++) {
                if (decode(call, PhpString.ofByte(number), 0, 1) == code) {
                    return Character.toString(number);
                }
            }
            return null;
        }
        byte[] bytes = new byte[CharacterCodec.LONGEST];
        return codec(call).encode(code, bytes) == 0 ? null : Character.toString(bytes[0] & 0xff);
    }

    private CharacterCodec codec(Call call) {
        return Codecs.require(call, "iconv", table);
    }

    /** The length of the character that starts with a byte above 127, or minus the bytes to skip if it is malformed. */
    int lengthAt(PhpString text, int at) {
        int first = text.byteAt(at);
        int second = Texts.byteOrNul(text, at + 1);
        return switch (this) {
            case UTF_8 -> {
                int length = Utf8.sequenceLength(text.bytes(), at, text.length());
                yield length > 0 ? length : at - Utf8.endOf(text, at);
            }
            case BIG5 -> {
                if (first == 0x80 || first == 0xff) {
                    yield 1;
                }
                yield (second >= 0x40 && second <= 0x7e) || isUpperHalf(second) ? 2 : -1;
            }
            case GB2312 -> {
                if (!isUpperHalf(first)) {
                    yield startsNothingInGb2312(first) ? -1 : 1;
                }
                yield isUpperHalf(second) ? 2 : startsNothingInGb2312(second) ? -2 : -1;
            }
            case SHIFT_JIS -> {
                if (first >= 0xa1 && first <= 0xdf) {
                    yield 1;
                }
                boolean leads = first != 0x80 && first != 0xa0 && first <= 0xfc;
                yield leads && second >= 0x40 && second != 0x7f && second <= 0xfc
                        ? 2
                        : leads && second > 0xfc ? -2 : -1;
            }
            case EUC_JP -> eucJpLength(first, second, Texts.byteOrNul(text, at + 2));
            default -> 1;
        };
    }

    private static int eucJpLength(int first, int second, int third) {
        if (first == 0x8f) {
            if (isUpperHalf(second) && isUpperHalf(third)) {
                return 3;
            }
            return !isUnused(second) ? -1 : isUnused(third) ? -3 : -2;
        }
        if (isUpperHalf(first) || first == 0x8e) {
            boolean fits = isUpperHalf(second) && (first != 0x8e || second <= 0xdf);
            return fits ? 2 : isUnused(second) ? -2 : -1;
        }
        return isUnused(first) ? -1 : 1;
    }

    private static boolean isUpperHalf(int c) {
        return c >= 0xa1 && c <= 0xfe;
    }

    /** The two bytes on either side of the upper half. */
    private static boolean isUnused(int c) {
        return c == 0xa0 || c == 0xff;
    }

    private static boolean startsNothingInGb2312(int c) {
        return c == 0x8e || c == 0x8f || isUnused(c);
    }
}
