package zvalbook.library.strings.formats;

import java.util.ArrayList;
import java.util.List;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.strings.TextBuffer;
import zvalbook.library.strings.Texts;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** pack(), which lays out values as bytes. It reads the whole format, then measures the result, then writes it. */
final class Packer {
    private static final int ALL = -1;

    /** A letter with its count resolved, and the position of the first value that it takes. */
    private record Field(char letter, int count, int firstValue) {}

    private final Call call;
    private final List<Value> values;
    private int used;

    private Packer(Call call, List<Value> values) {
        this.call = call;
        this.values = new ArrayList<>(values);
    }

    @Builtin("pack(string $format, mixed ...$values): string")
    static PhpString pack(Call call, PhpString format, List<Value> values) {
        Scratch letters = call.heap().scratch(format.length());
        Scratch counts = call.heap().scratch((long) Integer.BYTES * format.length());
        try (letters;
                counts) {
            Packer packer = new Packer(call, values);
            List<Field> fields = packer.read(format);
            try (TextBuffer out = TextBuffer.inBlock(call, PhpString.bytesFor(packer.measure(fields)))) {
                for (Field field : fields) {
                    packer.write(field, out);
                }
                return out.toBlock();
            }
        }
    }

    private List<Field> read(PhpString format) {
        List<Field> fields = new ArrayList<>();
        int at = 0;
        while (at < format.length()) {
            call.pollInterrupt();
            char letter = (char) format.byteAt(at++);
            long count = 1;
            if (Texts.byteOrNul(format, at) == '*') {
                count = ALL;
                at++;
            } else if (Ascii.isDigit(Texts.byteOrNul(format, at))) {
                for (count = 0; Ascii.isDigit(Texts.byteOrNul(format, at)); at++) {
                    count = Math.min(count * 10 + format.byteAt(at) - '0', Integer.MAX_VALUE);
                }
            }
            int firstValue = used;
            fields.add(new Field(letter, takeValues(letter, (int) count), firstValue));
        }
        if (used < values.size()) {
            call.warn((values.size() - used) + " arguments unused");
        }
        return fields;
    }

    /** Returns the count, with a number in place of an asterisk. */
    private int takeValues(char letter, int count) {
        if ("xX@".indexOf(letter) >= 0) {
            if (count == ALL) {
                call.warn("Type " + letter + ": '*' ignored");
            }
            return Math.abs(count);
        }
        if ("aAZhH".indexOf(letter) >= 0) {
            if (used++ == values.size()) {
                throw invalid(letter, "not enough arguments");
            }
            if (count != ALL) {
                return count;
            }
            PhpString string = Texts.borrow(call, values.get(used - 1));
            values.set(used - 1, string);
            return string.length() + (letter == 'Z' ? 1 : 0);
        }
        if (PackedNumber.of(letter) == null) {
            throw invalid(letter, "unknown format code");
        }
        if (count > values.size() - used) {
            throw invalid(letter, "too few arguments");
        }
        int taken = count == ALL ? values.size() - used : count;
        used += taken;
        return taken;
    }

    /** The furthest that the fields reach. */
    private long measure(List<Field> fields) {
        long position = 0;
        long furthest = 0;
        for (Field field : fields) {
            position = switch (field.letter) {
                case 'a', 'A', 'Z', 'x' -> position + field.count;
                case 'h', 'H' -> position + (field.count + 1L) / 2;
                case 'X' -> position - field.count;
                case '@' -> field.count;
                default ->
                    position
                            + (long) field.count * PackedNumber.of(field.letter).size();
            };
            if (position > Integer.MAX_VALUE) {
                throw invalid(field.letter, "integer overflow in format string");
            }
            if (position < 0) {
                call.warn("Type " + field.letter + ": outside of string");
                position = 0;
            }
            furthest = Math.max(furthest, position);
        }
        return furthest;
    }

    private void write(Field field, TextBuffer out) {
        switch (field.letter) {
            case 'a', 'A', 'Z', 'h', 'H' -> {
                PhpString string = Texts.convert(call, values.get(field.firstValue));
                if (Ascii.toLower(field.letter) == 'h') {
                    nibbles(field.letter, field.count, string, out);
                } else {
                    text(field.letter, field.count, string, out);
                }
                call.heap().releaseTemporary(string);
            }
            case 'x' -> out.repeat(0, field.count);
            case 'X' -> out.truncate(Math.max(out.length() - field.count, 0));
            case '@' -> out.repeat(0, field.count - out.length()).truncate(field.count);
            default -> {
                PackedNumber layout = PackedNumber.of(field.letter);
                for (Value value : values.subList(field.firstValue, field.firstValue + field.count)) {
                    layout.write(call, value, out);
                }
            }
        }
    }

    private static void text(char letter, int size, PhpString string, TextBuffer out) {
        int terminator = letter == 'Z' ? 1 : 0;
        int copied = Math.max(0, Math.min(string.length(), size - terminator));
        out.append(string, 0, copied).repeat(letter == 'A' ? ' ' : 0, size - copied);
    }

    private void nibbles(char letter, int count, PhpString digits, TextBuffer out) {
        if (count > digits.length()) {
            call.warn("Type " + letter + ": not enough characters in string");
        }
        int size = Math.min(count, digits.length());
        for (int i = 0; i < size; i += 2) {
            int first = nibble(letter, digits.byteAt(i));
            int second = i + 1 < size ? nibble(letter, digits.byteAt(i + 1)) : 0;
            out.append(letter == 'H' ? (first << 4) | second : (second << 4) | first);
        }
    }

    private int nibble(char letter, int digit) {
        int value = Ascii.digitValue(digit, 16);
        if (value < 0) {
            call.warn("Type " + letter + ": illegal hex digit " + (char) digit);
        }
        return Math.max(value, 0);
    }

    private RuntimeException invalid(char letter, String problem) {
        return call.valueError(PhpString.beforeNul("Type " + letter + ": " + problem));
    }
}
