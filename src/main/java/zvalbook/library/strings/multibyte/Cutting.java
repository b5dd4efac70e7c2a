package zvalbook.library.strings.multibyte;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpString;
import zvalbook.library.strings.Substrings;
import zvalbook.library.strings.Utf8;
import zvalbook.library.strings.charsets.ByteCursor;
import zvalbook.library.strings.charsets.WideCodec;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Cutting a text to a number of bytes or columns, without splitting a character. */
final class Cutting {
    private Cutting() {}

    @Builtin("mb_strcut(string $string, int $start, ?int $length = null, " + Multibyte.ENCODING + "string")
    static PhpString strcut(
            Call call, PhpString string, long start, @Nullable Long length, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 4, encoding);
        int size = string.length();
        int wanted = Substrings.start(size, start);
        long most = length == null ? size : length < 0 ? Math.max(size - wanted + length, 0) : Math.min(length, size);
        if (start > size || most == 0) {
            return PhpString.EMPTY;
        }
        if (chosen.codec() instanceof WideCodec wide && !wide.isFixedWidth()) {
            return cutUtf16(call, string, wanted, most, wide);
        }
        int from = boundaryBefore(call, string, 0, wanted, chosen);
        if (chosen.fixedWidth() == 0 && !chosen.announcesLengths()) {
            most = Math.min(most, size - wanted);
        }
        int to = from + most >= size && chosen.announcesLengths() && chosen.fixedWidth() == 0
                ? size
                : boundaryBefore(call, string, from, (int) Math.min(from + most, size), chosen);
        return call.heap().string(string.bytes(), from, to);
    }

    /** Where the character that has the byte at a position starts, which is no earlier than a known boundary. */
    private static int boundaryBefore(Call call, PhpString string, int known, int position, TextEncoding encoding) {
        if (encoding.fixedWidth() > 0) {
            return position & -encoding.fixedWidth();
        }
        if (encoding.isUtf8()) {
            int at = position;
            while (at > known && at < string.length() && Utf8.isContinuation(string.byteAt(at))) {
                at--;
            }
            return at;
        }
        ByteCursor cursor = new ByteCursor(string);
        cursor.moveTo(known);
        int boundary = known;
        while (cursor.position() < position) {
            call.pollInterrupt();
            boundary = cursor.position();
            if (encoding.announcesLengths()) {
                cursor.moveTo(boundary + encoding.codec().announcedLength(cursor.peek(0)));
            } else {
                encoding.codec().decode(cursor);
            }
        }
        return cursor.position() == position ? position : boundary;
    }

    /** mbstring keeps a pair of surrogates from being split at the end, but not at the start. */
    private static PhpString cutUtf16(Call call, PhpString string, int wanted, long most, WideCodec codec) {
        ByteCursor cursor = new ByteCursor(string);
        codec.skipMark(cursor);
        int from = Math.max(wanted, cursor.position());
        int length = (int) Math.min(most, string.length() - from) & ~1;
        if (length == 0) {
            return PhpString.EMPTY;
        }
        from &= ~1;
        cursor.moveTo(from + length - 2);
        boolean endsInPair = Character.isHighSurrogate((char) codec.peekUnit(cursor));
        return call.heap().string(string.bytes(), from, from + length - (endsInPair ? 2 : 0));
    }

    @Builtin("mb_strimwidth(string $string, int $start, int $width, string $trim_marker = \"\", " + Multibyte.ENCODING
            + "string")
    static PhpString strimwidth(
            Call call, PhpString string, long start, long width, PhpString marker, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 5, encoding);
        int size = start == 0 ? 0 : Multibyte.count(call, string, chosen);
        if (start < -size || start > size) {
            throw call.valueError(2, "is out of range");
        }
        int first = Substrings.start(size, start);
        CharacterReader reader = new CharacterReader(call, string, chosen);
        reader.skip(first);
        long columns = width;
        if (width < 0) {
            call.deprecated("mb_strimwidth(): passing a negative integer to argument #3 ($width) is deprecated");
            columns += Multibyte.widthOfRest(reader.fork());
            if (columns < 0) {
                throw call.valueError(3, "is out of range");
            }
        }
        if (countFitting(reader.fork(), columns) < 0) {
            if (!reader.isRestValid()) {
                return Multibyte.decodedPart(call, string, first, string.length() - first, chosen);
            }
            return first == 0 ? string.retain() : Multibyte.part(call, string, first, Long.MAX_VALUE, chosen);
        }
        columns -= Multibyte.widthOfRest(new CharacterReader(call, marker, chosen));
        if (columns <= 0) {
            return marker.retain();
        }
        try (CharacterWriter writer = new CharacterWriter(call, chosen, columns)) {
            writer.copy(reader, first, countFitting(reader.fork(), columns));
            return writer.finishWith(marker);
        }
    }

    /** How many characters fit into so many columns, or -1 if all do. */
    private static int countFitting(CharacterReader reader, long columns) {
        long left = columns;
        for (int count = 0; reader.hasNext(); count++) {
            left -= DisplayWidth.of(reader.next());
            if (left < 0) {
                return count;
            }
        }
        return -1;
    }
}
