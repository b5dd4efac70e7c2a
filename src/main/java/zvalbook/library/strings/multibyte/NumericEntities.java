package zvalbook.library.strings.multibyte;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Block;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Conversion;
import zvalbook.operators.NumericString;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Writing chosen ranges of characters as HTML's numeric entities, and reading them back. */
final class NumericEntities {
    private static final int ENCODING_BATCH = 32;
    private static final int LONGEST_ENTITY = 13;
    private static final int MOST_DECIMAL_DIGITS = 10;
    private static final int MOST_HEX_DIGITS = 8;

    /** Four numbers of the script's map, all unsigned. */
    private record Range(int low, int high, int offset, int mask) {
        boolean has(int code) {
            return Integer.compareUnsigned(code, low) >= 0 && Integer.compareUnsigned(code, high) <= 0;
        }
    }

    private NumericEntities() {}

    @Builtin("mb_encode_numericentity(string $string, array $map, ?string $encoding = null, bool $hex = false): string")
    static PhpString encode(Call call, PhpString string, PhpArray map, @Nullable PhpString encoding, boolean hex) {
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        List<Range> ranges = rangesOf(call, map);
        CharacterReader reader = new CharacterReader(call, string, chosen);
        int[] codes = new int[ENCODING_BATCH * LONGEST_ENTITY];
        try (CharacterWriter writer = new CharacterWriter(call, chosen, string.length())) {
            while (reader.hasNext()) {
                int count = 0;
                for (int read = 0; read < ENCODING_BATCH && reader.hasNext(); read++) {
                    int code = reader.next();
                    String entity = entityFor(code, ranges, hex);
                    if (entity.isEmpty()) {
                        codes[count++] = code;
                    }
                    for (int i = 0; i < entity.length(); i++) {
                        codes[count++] = entity.charAt(i);
                    }
                }
                writer.write(codes, count);
            }
            return writer.finish();
        }
    }

    /** Empty for a character that stays as it is. */
    private static String entityFor(int code, List<Range> ranges, boolean hex) {
        for (Range range : ranges) {
            if (range.has(code)) {
                String digits = Integer.toUnsignedString((code + range.offset) & range.mask, hex ? 16 : 10);
                return (hex ? "&#x" : "&#") + digits.toUpperCase(Locale.ROOT) + ";";
            }
        }
        return "";
    }

    @Builtin("mb_decode_numericentity(string $string, array $map, " + Multibyte.ENCODING + "string")
    static PhpString decode(Call call, PhpString string, PhpArray map, @Nullable PhpString encoding) {
        TextEncoding chosen = TextEncoding.of(call, 3, encoding);
        List<Range> ranges = rangesOf(call, map);
        CharacterReader reader = new CharacterReader(call, string, chosen);
        int[] codes = new int[CharacterWriter.BATCH - 1];
        try (CharacterWriter writer = new CharacterWriter(call, chosen, string.length())) {
            while (reader.hasNext()) {
                int count = 0;
                while (count < codes.length && reader.hasNext()) {
                    int code = reader.next();
                    codes[count++] = code == '&' ? readEntity(reader, ranges) : code;
                }
                writer.write(codes, count);
            }
            return writer.finish();
        }
    }

    /** After an ampersand: passes an entity that the map has and returns its character, or else returns the ampersand. */
    private static int readEntity(CharacterReader reader, List<Range> ranges) {
        int[] ahead = new int[LONGEST_ENTITY + 1];
        reader.fork().read(ahead, LONGEST_ENTITY);
        boolean hex = ahead[1] == 'x';
        int base = hex ? 16 : 10;
        int first = hex ? 2 : 1;
        int end = first;
        long number = 0;
        for (; Ascii.digitValue(ahead[end], base) >= 0; end++) {
            number = number * base + Ascii.digitValue(ahead[end], base);
        }
        if (ahead[0] != '#'
                || end == first
                || end - first > (hex ? MOST_HEX_DIGITS : MOST_DECIMAL_DIGITS)
                || number >> Integer.SIZE != 0) {
            return '&';
        }
        for (Range range : ranges) {
            int code = (int) number - range.offset;
            if (range.has(code)) {
                reader.skip(ahead[end] == ';' ? end + 1 : end);
                return code;
            }
        }
        return '&';
    }

    private static List<Range> rangesOf(Call call, PhpArray map) {
        if (map.count() % 4 != 0) {
            throw call.valueError(2, "must have a multiple of 4 elements");
        }
        List<Range> ranges = new ArrayList<>();
        int[] numbers = new int[4];
        int count = 0;
        for (PhpArray.Entry entry : map.entries()) {
            numbers[count++ % 4] = (int) integerOf(call, entry.value().deref());
            if (count % 4 == 0) {
                ranges.add(new Range(numbers[0], numbers[1], numbers[2], numbers[3]));
            }
        }
        return ranges;
    }

    private static long integerOf(Call call, Value value) {
        Value number = value;
        if (value instanceof PhpString text) {
            NumericString parsed = NumericString.parse(call, text);
            number = parsed == null ? value : parsed.number();
            if (parsed != null && parsed.hasTrailingText()) {
                call.warning("A non-numeric value encountered");
            }
        }
        if (number instanceof Block) {
            throw call.valueError(2, "must only be composed of values of type int");
        }
        return number instanceof PhpFloat real
                ? Conversion.toLongImplicitly(call, real.value())
                : Conversion.toLong(call, number);
    }
}
