package zvalbook.library.strings;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** The mb_ functions, which count in characters where the others count in bytes. */
final class Multibyte {
    private static final String ENCODING = "?string $encoding = null): ";
    private static final String WHITE_SPACE =
            " \f\n\r\t\u000b\0\u0085\u00a0\u1680\u180e\u2000\u2001\u2002\u2003\u2004\u2005"
                    + "\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";

    private Multibyte() {}

    @Builtin("mb_strlen(string $string, " + ENCODING + "int")
    static long strlen(Call call, PhpString string, @Nullable PhpString encoding) {
        return TextEncoding.of(call, 2, encoding).count(string, string.length());
    }

    @Builtin("mb_strwidth(string $string, " + ENCODING + "int")
    static long strwidth(Call call, PhpString string, @Nullable PhpString encoding) {
        return TextEncoding.of(call, 2, encoding)
                .decode(string, 0, string.length())
                .codePoints()
                .map(DisplayWidth::of)
                .sum();
    }

    @Builtin("mb_check_encoding(array|string|null $value = null, " + ENCODING + "bool")
    static boolean checkEncoding(Call call, @Nullable Value value, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        if (value == null || value == Tag.NULL) {
            call.deprecated("mb_check_encoding(): Calling mb_check_encoding() without argument is deprecated");
            return true;
        }
        return isValid(call, chosen, value);
    }

    private static boolean isValid(Call call, TextEncoding encoding, Value value) {
        if (value instanceof PhpString string) {
            int at = 0;
            while (at < string.length() && encoding.codePointAt(string, at) != TextEncoding.MALFORMED) {
                at = encoding.next(string, at);
            }
            return at == string.length();
        }
        if (!(value instanceof PhpArray array)) {
            return !(value instanceof Block);
        }
        if (!array.beginVisit()) {
            call.warn("Cannot not check circular references");
            return false;
        }
        try {
            for (PhpArray.Entry entry : array.entries()) {
                if (!isValid(call, encoding, entry.key())
                        || !isValid(call, encoding, entry.value().deref())) {
                    return false;
                }
            }
            return true;
        } finally {
            array.endVisit();
        }
    }

    @Builtin("mb_ord(string $string, " + ENCODING + "int|false")
    static Value ord(Call call, PhpString string, @Nullable PhpString encoding) {
        if (string.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        int code = TextEncoding.of(call, 2, encoding).codePointAt(string, 0);
        return code == TextEncoding.MALFORMED ? Tag.FALSE : PhpInt.of(code);
    }

    @Builtin("mb_chr(int $codepoint, " + ENCODING + "string|false")
    static Value chr(Call call, long code, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        if (!chosen.has(code)) {
            return Tag.FALSE;
        }
        byte[] bytes = chosen.encode(Character.toString((int) code));
        return call.heap().string(bytes, 0, bytes.length);
    }

    @Builtin("mb_substr(string $string, int $start, ?int $length = null, " + ENCODING + "string")
    static PhpString substr(
            Call call, PhpString string, long start, @Nullable Long length, @Nullable PhpString encoding) {
        if (start == Long.MIN_VALUE || (length != null && length == Long.MIN_VALUE)) {
            throw call.valueError(
                    start == Long.MIN_VALUE ? 2 : 3, "must be between " + -Long.MAX_VALUE + " and " + Long.MAX_VALUE);
        }
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        boolean countsFromEnd = start < 0 || (length != null && length < 0);
        int size = countsFromEnd ? chosen.count(string, string.length()) : string.length();
        int first = Substrings.start(size, start);
        int from = chosen.skip(string, 0, first);
        int wanted = Substrings.end(size, first, length) - first;
        int to = chosen.skip(string, from, wanted);
        // A start past the last character but not past the last byte is found out only after the block is taken.
        if (chosen != TextEncoding.UTF_8 || wanted == 0) {
            return call.heap().string(string.bytes(), from, to);
        }
        return call.heap().newString(chosen.encode(chosen.decode(string, from, to)));
    }

    @Builtin("mb_str_split(string $string, int $length = 1, " + ENCODING + "array")
    static PhpArray strSplit(Call call, PhpString string, long length, @Nullable PhpString encoding) {
        if (length <= 0 || length > 1 << 30) {
            throw call.valueError(2, length <= 0 ? "must be greater than 0" : "is too large");
        }
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        if (string.isEmpty()) {
            return PhpArray.EMPTY;
        }
        PhpArray parts = call.heap().newArray((string.length() + length - 1) / length);
        int from = 0;
        while (from < string.length()) {
            // Splitting trusts what each first byte promises, without looking at the rest.
            int to = from;
            for (long i = 0; i < length && to < string.length(); i++) {
                to += chosen == TextEncoding.UTF_8 ? Utf8.announcedLength(string.byteAt(to)) : 1;
            }
            parts.append(Blocks.copy(call.heap(), string, from, Math.min(to, string.length())));
            from = to;
        }
        return parts;
    }

    @Builtin("mb_strpos(string $haystack, string $needle, int $offset = 0, " + ENCODING + "int|false")
    static Value strpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        int found = new Finder(haystack, needle).next(byteOffset(call, chosen, haystack, offset));
        return found == Finder.NOT_FOUND ? Tag.FALSE : PhpInt.of(chosen.count(haystack, found));
    }

    @Builtin("mb_strrpos(string $haystack, string $needle, int $offset = 0, " + ENCODING + "int|false")
    static Value strrpos(Call call, PhpString haystack, PhpString needle, long offset, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        int bound = byteOffset(call, chosen, haystack, offset);
        int found = new Finder(haystack, needle).previous(offset < 0 ? bound : Integer.MAX_VALUE);
        return found < (offset < 0 ? 0 : bound) ? Tag.FALSE : PhpInt.of(chosen.count(haystack, found));
    }

    private static int byteOffset(Call call, TextEncoding encoding, PhpString string, long offset) {
        return offset == 0
                ? 0
                : encoding.skip(string, 0, Searching.position(call, encoding.count(string, string.length()), offset));
    }

    @Builtin("mb_substr_count(string $haystack, string $needle, " + ENCODING + "int")
    static long substrCount(Call call, PhpString haystack, PhpString needle, @Nullable PhpString encoding) {
        // No character of these encodings lies inside another, so bytes can be searched.
        TextEncoding.of(call, 3, encoding);
        return Searching.substrCount(call, haystack, needle, 0, null);
    }

    @Builtin("mb_strtolower(string $string, " + ENCODING + "string")
    static PhpString strtolower(Call call, PhpString string, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        return recased(
                call,
                string,
                chosen.encode(chosen.decode(string, 0, string.length()).toLowerCase(Locale.ROOT)));
    }

    @Builtin("mb_strtoupper(string $string, " + ENCODING + "string")
    static PhpString strtoupper(Call call, PhpString string, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        return recased(
                call,
                string,
                chosen.encode(chosen.decode(string, 0, string.length()).toUpperCase(Locale.ROOT)));
    }

    /** The block is taken beforehand, for one byte more than the original has. */
    private static PhpString recased(Call call, PhpString original, byte[] text) {
        return new TextBuffer(call.heap())
                .append(text, 0, text.length)
                .toBlockOf(PhpString.bytesFor(original.length() + 1L));
    }

    @Builtin("mb_ucfirst(string $string, " + ENCODING + "string")
    static PhpString ucfirst(Call call, PhpString string, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        int end = chosen.skip(string, 0, 1);
        String first = chosen.decode(string, 0, end);
        String title = titleCase(first);
        if (title.equals(first)) {
            return string.retain();
        }
        byte[] head = chosen.encode(title);
        return new TextBuffer(call.heap())
                .append(head, 0, head.length)
                .append(string, end, string.length())
                .toExact();
    }

    /** A ligature becomes several letters, of which only the first is a capital. */
    private static String titleCase(String character) {
        String upper = character.toUpperCase(Locale.ROOT);
        if (upper.length() > character.length()) {
            return upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT);
        }
        return character.isEmpty() ? "" : Character.toString(Character.toTitleCase(character.codePointAt(0)));
    }

    @Builtin("mb_trim(string $string, ?string $characters = null, " + ENCODING + "string")
    static PhpString trim(Call call, PhpString string, @Nullable PhpString characters, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        String unwanted = characters == null ? WHITE_SPACE : chosen.decode(characters, 0, characters.length());
        int from = string.length();
        int to = 0;
        for (int at = 0; at < string.length(); at = chosen.next(string, at)) {
            if (unwanted.indexOf(chosen.codePointAt(string, at)) < 0) {
                from = Math.min(from, at);
                to = chosen.next(string, at);
            }
        }
        if (string.isEmpty() || to - from == string.length()) {
            return string.retain();
        }
        return from >= to ? PhpString.EMPTY : call.heap().newString(chosen.encode(chosen.decode(string, from, to)));
    }

    @Builtin("mb_str_pad(string $string, int $length, string $pad_string = \" \", int $pad_type = STR_PAD_RIGHT, "
            + ENCODING + "string")
    static PhpString strPad(
            Call call, PhpString string, long length, PhpString pad, long type, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 5, encoding);
        long missing = Math.max(length, 0) - chosen.count(string, string.length());
        if (missing <= 0) {
            return string.retain();
        }
        long before = Building.paddingBefore(call, missing, pad, type);
        TextBuffer text = new TextBuffer(call.heap());
        appendPadding(text, chosen, pad, before);
        appendPadding(text.append(string), chosen, pad, missing - before);
        return text.toExact();
    }

    private static void appendPadding(TextBuffer text, TextEncoding encoding, PhpString pad, long characters) {
        int each = encoding.count(pad, pad.length());
        for (long i = 0; i < characters / each; i++) {
            text.append(pad);
        }
        text.append(pad, 0, encoding.skip(pad, 0, characters % each));
    }
}
