package zvalbook.library.strings.web;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Texts;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.runtime.bind.Call;

/** The encodings that htmlspecialchars() tells apart, which differ in where a character ends and which are malformed. */
enum HtmlCharset {
    UTF_8("utf-8"),
    LATIN_1("iso-?8859-1"),
    OTHER_ONE_BYTE("iso-?8859-1?5|(cp|ibm)?866|(cp|windows-)?125[12]|win-1251|koi8(-ru?|r)|macroman"),
    BIG5("big5(-hkscs)?|950"),
    GB2312("gb2312|936"),
    SHIFT_JIS("shift_jis|sjis(-win)?|(cp)?932"),
    EUC_JP("euc-?jp|eucjp-win");

    private final String names;

    HtmlCharset(String names) {
        this.names = names;
    }

    static HtmlCharset named(Call call, @Nullable PhpString encoding) {
        String name = encoding == null ? "" : encoding.toString().toLowerCase(Locale.ROOT);
        if (name.isEmpty() || name.equals(UTF_8.names)) {
            return UTF_8;
        }
        for (HtmlCharset charset : values()) {
            if (name.matches(charset.names)) {
                return charset;
            }
        }
        call.warn("Charset \"" + encoding + "\" is not supported, assuming UTF-8");
        return UTF_8;
    }

    /** Whether a character's number is its code point. */
    boolean agreesWithUnicode() {
        return this == UTF_8 || this == LATIN_1;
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
            case LATIN_1, OTHER_ONE_BYTE -> 1;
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
                yield leads && second >= 0x40 && second != 0x7f && second <= 0xfc ? 2 : -1;
            }
            case EUC_JP -> eucJpLength(first, second, Texts.byteOrNul(text, at + 2));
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
            return isUpperHalf(second) ? 2 : isUnused(second) ? -2 : -1;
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
