package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.Building;
import zvalbook.library.strings.Substrings;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.library.support.StringBlocks;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Measuring, cutting and padding in characters, where the other string functions count in bytes. */
final class Multibyte {
    static final String ENCODING = "?string $encoding = null): ";

    /** mb_chr() takes a block for this many bytes, whatever the character. */
    private static final int LONGEST_CHARACTER = 4;

    private Multibyte() {}

    @Builtin("mb_strlen(string $string, " + ENCODING + "int")
    static long strlen(Call call, PhpString string, @Nullable PhpString encoding) {
        return count(call, string, TextEncoding.of(call, 2, encoding));
    }

    static int count(Call call, PhpString string, TextEncoding encoding) {
        int width = encoding.fixedWidth();
        return width > 0 ? string.length() / width : new CharacterReader(call, string, encoding).skipAll();
    }

    @Builtin("mb_strwidth(string $string, " + ENCODING + "int")
    static long strwidth(Call call, PhpString string, @Nullable PhpString encoding) {
        return widthOfRest(new CharacterReader(call, string, TextEncoding.of(call, 2, encoding)));
    }

    static long widthOfRest(CharacterReader reader) {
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
            return MultibyteSettings.of(call.vm()).illegalCharacters() == 0;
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
        if (encoding.isUtf8() && string.isKnownUtf8()) {
            return true;
        }
        if (!new CharacterReader(call, string, encoding).isRestValid()) {
            return false;
        }
        if (encoding.isUtf8()) {
            string.markUtf8();
        }
        return true;
    }

    @Builtin("mb_ord(string $string, " + ENCODING + "int|false")
    static Value ord(Call call, PhpString string, @Nullable PhpString encoding) {
        if (string.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        CharacterReader reader = new CharacterReader(call, string, ofSingleCharacters(call, encoding));
        int code = reader.hasNext() ? reader.next() : TextEncoding.MALFORMED;
        return code == TextEncoding.MALFORMED ? Tag.FALSE : PhpInt.of(Integer.toUnsignedLong(code));
    }

    @Builtin("mb_chr(int $codepoint, " + ENCODING + "string|false")
    static Value chr(Call call, long code, @Nullable PhpString encoding) {
        TextEncoding chosen = ofSingleCharacters(call, encoding);
        if (code < 0 || code > Character.MAX_CODE_POINT) {
            return Tag.FALSE;
        }
        if (chosen.isUtf8()) {
            return WideCodec.isSurrogate(code) ? Tag.FALSE : call.heap().string(Utf8.encode((int) code));
        }
        try (CharacterWriter writer = new CharacterWriter(call, chosen, LONGEST_CHARACTER)) {
            writer.write(new int[] {(int) code}, 1);
            return writer.substitutions() > 0 ? Tag.FALSE : writer.finish();
        }
    }

    private static TextEncoding ofSingleCharacters(Call call, @Nullable PhpString name) {
        TextEncoding encoding = TextEncoding.of(call, 2, name);
        if (encoding.codec() == EntityCodec.INSTANCE) {
            throw call.valueError(call.functionName() + "() does not support the \"" + encoding.name() + "\" encoding");
        }
        return encoding;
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

    /** As mb_get_substr: an owned string of at most so many characters, in which what was malformed is substituted. */
    static PhpString part(Call call, PhpString string, int first, long length, TextEncoding encoding) {
        if (length == 0 || first >= string.length()) {
            return PhpString.EMPTY;
        }
        int left = (int) Math.min(length, string.length() - first);
        long width = encoding.fixedWidth();
        if (width > 0) {
            int end = (int) Math.min((first + left) * width, string.length());
            return call.heap().string(string.bytes(), (int) Math.min(first * width, end), end);
        }
        return decodedPart(call, string, first, left, encoding);
    }

    /** As mb_get_substr_slow, which decodes the text even where it could count bytes. */
    static PhpString decodedPart(Call call, PhpString string, int first, int length, TextEncoding encoding) {
        CharacterReader reader = new CharacterReader(call, string, encoding);
        try (CharacterWriter writer = new CharacterWriter(call, encoding, length)) {
            reader.skip(first);
            writer.copy(reader, first, length);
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
        int width = chosen.fixedWidth();
        if (width == 0 && !chosen.announcesLengths()) {
            return splitByDecoding(call, string, (int) length, chosen);
        }
        long leastBytes = length * Math.max(width, 1);
        PhpArray parts = call.heap().newArray((string.length() + leastBytes - 1) / leastBytes);
        int from = 0;
        while (from < string.length()) {
            call.pollInterrupt();
            // Splitting trusts what each first byte promises, without looking at the rest.
            int to = from;
            for (long i = 0; i < length && to < string.length(); i++) {
                to += width > 0 ? width : chosen.codec().announcedLength(string.byteAt(to));
            }
            parts.append(StringBlocks.copy(call.heap(), string, from, Math.min(to, string.length())));
            from = to;
        }
        return parts;
    }

    private static PhpArray splitByDecoding(Call call, PhpString string, int length, TextEncoding encoding) {
        PhpArray parts = call.hold(call.heap().newArray((string.length() + (long) length - 1) / length));
        CharacterReader reader = new CharacterReader(call, string, encoding);
        for (int read = 0; reader.hasNext(); read += length) {
            try (CharacterWriter writer = new CharacterWriter(call, encoding, length)) {
                writer.copy(reader, read, length);
                parts.append(writer.finish());
            }
        }
        return parts.retain();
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
        if (each == 0) {
            throw call.valueError(3, "must not be empty");
        }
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
