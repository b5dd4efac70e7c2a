package zvalbook.library.strings.multibyte;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Building;
import zvalbook.library.strings.Substrings;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Utf8;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Measuring, cutting and padding in characters, where the other string functions count in bytes. */
final class Multibyte {
    static final String ENCODING = "?string $encoding = null): ";

    private static final int[] WHITE_SPACE = {
        ' ', '\f', '\n', '\r', '\t', 0x0b, 0, 0xa0, 0x1680, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006,
        0x2007, 0x2008, 0x2009, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0x85, 0x180e
    };

    /** mb_trim() puts more characters than this into a hash table. */
    private static final int LONGEST_PLAIN_LIST = 4;

    /** mb_chr() takes a block for this many bytes, whatever the character. */
    private static final int LONGEST_CHARACTER = 4;

    private Multibyte() {}

    @Builtin("mb_strlen(string $string, " + ENCODING + "int")
    static long strlen(Call call, PhpString string, @Nullable PhpString encoding) {
        return count(call, string, TextEncoding.of(call, 2, encoding));
    }

    private static int count(Call call, PhpString string, TextEncoding encoding) {
        return new CharacterReader(call, string, encoding).skipAll();
    }

    @Builtin("mb_strwidth(string $string, " + ENCODING + "int")
    static long strwidth(Call call, PhpString string, @Nullable PhpString encoding) {
        CharacterReader reader = new CharacterReader(call, string, TextEncoding.of(call, 2, encoding));
        long width = 0;
        while (reader.hasNext()) {
            width += DisplayWidth.of(reader.next());
        }
        return width;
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
            return isValidText(call, encoding, string);
        }
        if (!(value instanceof PhpArray array)) {
            return !(value instanceof Block);
        }
        if (!array.beginVisit()) {
            call.warn("Cannot not check circular references");
            return false;
        }
        try {
            return areValid(call, encoding, array);
        } finally {
            array.endVisit();
        }
    }

    private static boolean areValid(Call call, TextEncoding encoding, PhpArray array) {
        call.descend();
        try {
            for (PhpArray.Entry entry : array.entries()) {
                call.pollInterrupt();
                if (!isValid(call, encoding, entry.key())
                        || !isValid(call, encoding, entry.value().deref())) {
                    return false;
                }
            }
            return true;
        } finally {
            call.ascend();
        }
    }

    private static boolean isValidText(Call call, TextEncoding encoding, PhpString string) {
        if (encoding == TextEncoding.UTF_8 && string.isKnownUtf8()) {
            return true;
        }
        CharacterReader reader = new CharacterReader(call, string, encoding);
        while (reader.hasNext()) {
            if (reader.next() == TextEncoding.MALFORMED) {
                return false;
            }
        }
        if (encoding == TextEncoding.UTF_8) {
            string.markUtf8();
        }
        return true;
    }

    @Builtin("mb_ord(string $string, " + ENCODING + "int|false")
    static Value ord(Call call, PhpString string, @Nullable PhpString encoding) {
        if (string.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        int code = new CharacterReader(call, string, TextEncoding.of(call, 2, encoding)).next();
        return code == TextEncoding.MALFORMED ? Tag.FALSE : PhpInt.of(code);
    }

    @Builtin("mb_chr(int $codepoint, " + ENCODING + "string|false")
    static Value chr(Call call, long code, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 2, encoding);
        if (chosen == TextEncoding.UTF_8 || code < 0 || code > Character.MAX_CODE_POINT) {
            return chosen.has(code) ? call.heap().string(Utf8.encode((int) code)) : Tag.FALSE;
        }
        try (TextBuffer text = TextBuffer.inBlock(call, PhpString.bytesFor(LONGEST_CHARACTER))) {
            return chosen.has(code) ? text.append((int) code).toBlock() : Tag.FALSE;
        }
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
        int size = countsFromEnd ? count(call, string, chosen) : string.length();
        int first = Substrings.start(size, start);
        long wanted = length == null ? Long.MAX_VALUE : length < 0 ? Math.max(size - first + length, 0) : length;
        return part(call, string, first, wanted, chosen);
    }

    /** As mb_get_substr: an owned string of at most so many characters, in which what was malformed is a "?". */
    static PhpString part(Call call, PhpString string, int first, long length, TextEncoding encoding) {
        if (length == 0 || first >= string.length()) {
            return PhpString.EMPTY;
        }
        int left = (int) Math.min(length, string.length() - first);
        if (encoding != TextEncoding.UTF_8) {
            return call.heap().string(string.bytes(), first, first + left);
        }
        CharacterReader reader = new CharacterReader(call, string, encoding);
        try (CharacterWriter writer = new CharacterWriter(call, encoding, left, '?')) {
            reader.skip(first);
            int[] codes = new int[Math.min(CharacterWriter.BATCH, left)];
            // The batches are counted from the start of the string.
            int batch = CharacterWriter.BATCH - first % CharacterWriter.BATCH;
            while (left > 0 && reader.hasNext()) {
                int count = reader.read(codes, Math.min(batch, left));
                writer.write(codes, count);
                left -= count;
                batch = CharacterWriter.BATCH;
            }
            return writer.finish();
        }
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
            call.pollInterrupt();
            // Splitting trusts what each first byte promises, without looking at the rest.
            int to = from;
            for (long i = 0; i < length && to < string.length(); i++) {
                to += chosen == TextEncoding.UTF_8 ? Utf8.announcedLength(string.byteAt(to)) : 1;
            }
            parts.append(StringBlocks.copy(call.heap(), string, from, Math.min(to, string.length())));
            from = to;
        }
        return parts;
    }

    @Builtin("mb_trim(string $string, ?string $characters = null, " + ENCODING + "string")
    static PhpString trim(Call call, PhpString string, @Nullable PhpString characters, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        IntPredicate unwanted = setOf(call, characters, chosen);
        CharacterReader reader = new CharacterReader(call, string, chosen);
        int leading = 0;
        int end = 0;
        int count = 0;
        while (reader.hasNext()) {
            count++;
            if (!unwanted.test(reader.next())) {
                end = count;
            } else if (end == 0) {
                leading = count;
            }
        }
        if (leading == 0 && end == count) {
            return string.retain();
        }
        // Where all is trimmed, mbstring takes it off twice, and the length wraps around.
        return part(call, string, leading, end == 0 ? Long.MAX_VALUE : end - leading, chosen);
    }

    private static IntPredicate setOf(Call call, @Nullable PhpString characters, TextEncoding encoding) {
        int[] codes = characters == null ? WHITE_SPACE : new int[count(call, characters, encoding)];
        if (characters != null) {
            new CharacterReader(call, characters, encoding).read(codes, codes.length);
        }
        if (codes.length > LONGEST_PLAIN_LIST) {
            PhpArray table = call.hold(call.heap().newEmbeddedArray(characters == null ? codes.length : 0));
            for (int code : codes) {
                table.put(Integer.toUnsignedLong(code), Tag.TRUE);
            }
            return code -> table.find(Integer.toUnsignedLong(code)) != PhpArray.NONE;
        }
        Arrays.sort(codes);
        return code -> Arrays.binarySearch(codes, code) >= 0;
    }

    @Builtin("mb_str_pad(string $string, int $length, string $pad_string = \" \", int $pad_type = STR_PAD_RIGHT, "
            + ENCODING + "string")
    static PhpString strPad(
            Call call, PhpString string, long length, PhpString pad, long type, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 5, encoding);
        long missing = Math.max(length, 0) - count(call, string, chosen);
        if (missing <= 0) {
            return string.retain();
        }
        long before = Building.paddingBefore(call, missing, pad, type);
        long after = missing - before;
        int each = count(call, pad, chosen);
        if (missing / each > Long.MAX_VALUE / 2 / pad.length()) {
            throw call.error("String size overflow");
        }
        PhpString leftRest = call.hold(part(call, pad, 0, before % each, chosen));
        PhpString rightRest = call.hold(part(call, pad, 0, after % each, chosen));
        long leftBytes = before / each * pad.length() + leftRest.length();
        long rightBytes = after / each * pad.length() + rightRest.length();
        PhpString padded = call.heap().allocateString(leftBytes + string.length() + rightBytes);
        writePadding(padded, 0, (int) leftBytes, pad, leftRest);
        string.copyTo(padded.bytes(), (int) leftBytes);
        writePadding(padded, (int) leftBytes + string.length(), padded.length(), pad, rightRest);
        return padded;
    }

    private static void writePadding(PhpString target, int from, int to, PhpString pad, PhpString rest) {
        Building.fill(target.bytes(), from, to - rest.length(), pad);
        rest.copyTo(target.bytes(), to - rest.length());
    }
}
