package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Finder;
import zvalbook.library.strings.Utf8;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Searching in characters. mbstring brings both strings into UTF-8, and then searches their bytes. */
final class CharacterSearch {
    /** Stands for a malformed character, which so matches no question mark. */
    private static final int NEVER_IN_UTF_8 = 0xff;

    private static final int OUTSIDE = -1;

    private CharacterSearch() {}

    @Builtin("mb_strpos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value strpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return find(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), false);
    }

    @Builtin("mb_strrpos(string $haystack, string $needle, int $offset = 0, " + Multibyte.ENCODING + "int|false")
    static Value strrpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        return find(call, haystack, needle, offset, TextEncoding.of(call, 4, encoding), true);
    }

    private static Value find(
            Call call, PhpString haystack, PhpString needle, long offset, TextEncoding encoding, boolean last) {
        PhpString text = encoding == TextEncoding.UTF_8 ? haystack : converted(call, haystack, encoding);
        PhpString wanted = encoding == TextEncoding.UTF_8 ? needle : converted(call, needle, encoding);
        int start = offset < 0 ? back(text, offset) : forward(text, 0, offset);
        if (start == OUTSIDE) {
            throw call.valueError(3, "must be contained in argument #1 ($haystack)");
        }
        if (start > text.length()) {
            // The last character is incomplete, and PHP would search past the end of the text.
            return Tag.FALSE;
        }
        Finder finder = new Finder(call, text, wanted);
        int found;
        if (!last) {
            found = finder.next(start);
        } else if (offset >= 0) {
            found = finder.previous(start, Integer.MAX_VALUE);
        } else {
            int end = forward(text, start, countStarts(needle, needle.length()));
            found = finder.previous(0, (end == OUTSIDE ? text.length() : end) - wanted.length());
        }
        return found == Finder.NOT_FOUND ? Tag.FALSE : PhpInt.of(countStarts(text, found));
    }

    /** Trusts what each first byte promises, and so may pass the end of a text whose last character is cut. */
    private static int forward(PhpString text, int from, long characters) {
        int at = from;
        for (long left = characters; left > 0; left--) {
            if (at >= text.length()) {
                return OUTSIDE;
            }
            at += Utf8.announcedLength(text.byteAt(at));
        }
        return at;
    }

    private static int back(PhpString text, long offset) {
        int at = text.length();
        for (long left = offset; left < 0; left += Utf8.isContinuation(text.byteAt(--at)) ? 0 : 1) {
            if (at == 0) {
                return OUTSIDE;
            }
        }
        return at;
    }

    private static int countStarts(PhpString text, int end) {
        int count = 0;
        for (int at = 0; at < end; at++) {
            count += Utf8.isContinuation(text.byteAt(at)) ? 0 : 1;
        }
        return count;
    }

    @Builtin("mb_substr_count(string $haystack, string $needle, " + Multibyte.ENCODING + "int")
    static long substrCount(Call call, PhpString haystack, PhpString needle, @Nullable PhpString encoding) {
        if (needle.isEmpty()) {
            throw call.valueError(2, "must not be empty");
        }
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        PhpString text = checked(call, haystack, chosen);
        return new Finder(call, text, checked(call, needle, chosen)).count(0, text.length());
    }

    /** Only UTF-8 that is known to be valid is spared the conversion. */
    private static PhpString checked(Call call, PhpString string, TextEncoding encoding) {
        if (encoding == TextEncoding.UTF_8 && string.isKnownUtf8()) {
            return string;
        }
        PhpString copy = converted(call, string, encoding);
        if (encoding == TextEncoding.UTF_8 && Utf8.isValid(string.bytes(), 0, string.length())) {
            string.markUtf8();
        }
        return copy;
    }

    /** A copy in UTF-8 that lasts until the call ends. */
    private static PhpString converted(Call call, PhpString string, TextEncoding encoding) {
        CharacterReader reader = new CharacterReader(call, string, encoding);
        int[] codes = new int[Math.min(CharacterWriter.BATCH, string.length())];
        try (CharacterWriter writer = new CharacterWriter(call, TextEncoding.UTF_8, string.length(), NEVER_IN_UTF_8)) {
            while (reader.hasNext()) {
                writer.write(codes, reader.read(codes, codes.length));
            }
            return call.hold(writer.finish());
        }
    }
}
