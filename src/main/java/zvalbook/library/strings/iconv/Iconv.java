package zvalbook.library.strings.iconv;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Finder;
import zvalbook.library.strings.Substrings;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.Codecs;
import zvalbook.library.strings.charsets.DefaultCharset;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** iconv(), and the functions that measure, cut and search a text by converting it. */
final class Iconv {
    /** What the recorded PHP says, although it is linked with GNU libiconv. */
    @BuiltinConstant
    static final String ICONV_IMPL = "glibc";

    @BuiltinConstant
    static final String ICONV_VERSION = "1.18";

    @BuiltinConstant
    static final int ICONV_MIME_DECODE_STRICT = 1;

    @BuiltinConstant
    static final int ICONV_MIME_DECODE_CONTINUE_ON_ERROR = 2;

    private static final String ENCODING = "?string $encoding = null): ";

    /** The encoding through which PHP counts characters. */
    private static final String UNIVERSAL = "UCS-4LE";

    static final int NAME_LIMIT = 64;

    /** php_iconv_string starts with this much more room than the input takes. */
    private static final int SPARE_BYTES = 32;

    private static final int FAILED = -1;

    private Iconv() {}

    @Builtin("iconv(string $from_encoding, string $to_encoding, string $string): string|false")
    static Value iconv(Call call, PhpString from, PhpString to, PhpString string) {
        IconvConversion conversion = open(call, string, from.toString(), to.toString());
        if (conversion == null) {
            return Tag.FALSE;
        }
        try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor((long) string.length() + SPARE_BYTES))) {
            for (long code = conversion.read(); code >= 0; code = conversion.read()) {
                conversion.write(code, out);
                while (out.length() > out.capacity()) {
                    out.resizeBlock(PhpString.bytesFor(out.capacity() + string.length()));
                }
            }
            return conversion.reportFailure() ? Tag.FALSE : out.toBlock();
        }
    }

    /** Null after a warning. */
    private static @Nullable IconvConversion open(Call call, PhpString text, String from, String to) {
        if (Math.max(from.length(), to.length()) >= NAME_LIMIT) {
            call.warn("Encoding parameter exceeds the maximum allowed length of " + NAME_LIMIT + " characters");
            return null;
        }
        for (String name : new String[] {from, to}) {
            if (IconvEncoding.isUnsupported(name)) {
                throw Codecs.unsupported(call, "the encoding " + IconvEncoding.bareName(name));
            }
        }
        IconvEncoding source = IconvEncoding.find(call.vm(), from);
        IconvEncoding target = IconvEncoding.find(call.vm(), to);
        if (source == null || target == null) {
            call.warn("Wrong encoding, conversion from \"" + PhpString.beforeNul(from) + "\" to \""
                    + PhpString.beforeNul(to) + "\" is not allowed");
            return null;
        }
        return new IconvConversion(call.vm(), call.functionName(), text, source, target);
    }

    private static String nameOf(Call call, @Nullable PhpString encoding) {
        return encoding == null ? DefaultCharset.of(call.vm()).nameForIconv() : encoding.toString();
    }

    @Builtin("iconv_strlen(string $string, " + ENCODING + "int|false")
    static Value strlen(Call call, PhpString string, @Nullable PhpString encoding) {
        return numberOrFalse(count(call, string, nameOf(call, encoding)));
    }

    private static Value numberOrFalse(int number) {
        return number == FAILED ? Tag.FALSE : PhpInt.of(number);
    }

    private static int count(Call call, PhpString string, String encoding) {
        IconvConversion conversion = open(call, string, encoding, UNIVERSAL);
        if (conversion == null) {
            return FAILED;
        }
        int count = 0;
        while (conversion.read() >= 0) {
            count++;
        }
        return conversion.reportFailure() ? FAILED : count;
    }

    @Builtin("iconv_substr(string $string, int $offset, ?int $length = null, " + ENCODING + "string|false")
    static Value substr(Call call, PhpString string, long offset, @Nullable Long length, @Nullable PhpString encoding) {
        String name = nameOf(call, encoding);
        int size = count(call, string, name);
        if (size == FAILED) {
            return Tag.FALSE;
        }
        int first = Substrings.start(size, offset);
        long end = length == null ? size : length < 0 ? size + length : first + Math.min(length, size - first);
        IconvConversion conversion = open(call, string, name, name);
        try (TextBuffer out = TextBuffer.builder(call)) {
            for (int index = 0; index < end; index++) {
                long code = conversion.read();
                if (index >= first) {
                    conversion.write(code, out);
                }
            }
            return conversion.reportFailure() ? Tag.FALSE : out.toBuiltEvenIfEmpty();
        }
    }

    @Builtin("iconv_strpos(string $haystack, string $needle, int $offset = 0, " + ENCODING + "int|false")
    static Value strpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        String name = nameOf(call, encoding);
        long start = offset;
        if (offset < 0) {
            int size = count(call, haystack, name);
            if (size == FAILED) {
                return Tag.FALSE;
            }
            start += size;
        }
        if (start < 0) {
            throw outside(call);
        }
        return numberOrFalse(find(call, haystack, needle, start, name, false));
    }

    private static RuntimeException outside(Call call) {
        return call.valueError(3, "must be contained in argument #1 ($haystack)");
    }

    @Builtin("iconv_strrpos(string $haystack, string $needle, " + ENCODING + "int|false")
    static Value strrpos(Call call, PhpString haystack, PhpString needle, @Nullable PhpString encoding) {
        return numberOrFalse(find(call, haystack, needle, 0, nameOf(call, encoding), true));
    }

    private static int find(
            Call call, PhpString haystack, PhpString needle, long start, String encoding, boolean last) {
        IconvConversion needleReader = needle.isEmpty() ? null : open(call, needle, encoding, UNIVERSAL);
        if (needleReader == null) {
            return FAILED;
        }
        PhpString wanted = readAsUtf8(needleReader);
        if (needleReader.reportFailure()) {
            return FAILED;
        }
        IconvConversion reader = open(call, haystack, encoding, UNIVERSAL);
        long skipped = 0;
        while (skipped < start && reader.read() >= 0) {
            skipped++;
        }
        PhpString text = readAsUtf8(reader);
        Finder finder = new Finder(call, text, wanted);
        int found = last ? finder.previous(0, Integer.MAX_VALUE) : finder.next(0);
        // PHP looks one character ahead as it goes, so it notices nothing malformed past a match, or at the very start.
        boolean hasReachedEnd = last || found == Finder.NOT_FOUND || found + wanted.length() == text.length();
        if (hasReachedEnd && skipped + text.length() > 0 && reader.reportFailure()) {
            return FAILED;
        }
        if (skipped < start) {
            throw outside(call);
        }
        return found == Finder.NOT_FOUND ? FAILED : (int) start + Utf8.countStarts(text, found);
    }

    /** The rest of a text, in a string that is not on PHP's heap. */
    private static PhpString readAsUtf8(IconvConversion reader) {
        StringBuilder text = new StringBuilder();
        for (long code = reader.read(); code >= 0; code = reader.read()) {
            text.append(Utf8.encode(code <= Character.MAX_CODE_POINT ? (int) code : Utf8.REPLACEMENT));
        }
        return PhpString.permanent(text.toString());
    }
}
