package zvalbook.library.strings;

import java.util.List;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.vm.bind.Builtin;
import zvalbook.vm.bind.Call;

/** pack(), which lays out values as bytes. */
final class Packer {
    private static final int ALL = -1;

    private final Call call;
    private final List<Value> values;
    private final TextBuffer out;
    private int used;

    private Packer(Call call, List<Value> values) {
        this.call = call;
        this.values = values;
        out = new TextBuffer(call.heap());
    }

    @Builtin("pack(string $format, mixed ...$values): string")
    static PhpString pack(Call call, PhpString format, List<Value> values) {
        Packer packer = new Packer(call, values);
        int longest = 0;
        int at = 0;
        while (at < format.length()) {
            char letter = (char) format.byteAt(at++);
            long count = 1;
            if (at < format.length() && format.byteAt(at) == '*') {
                count = ALL;
                at++;
            } else if (at < format.length() && Ascii.isDigit(format.byteAt(at))) {
                for (count = 0; at < format.length() && Ascii.isDigit(format.byteAt(at)); at++) {
                    count = Math.min(count * 10 + format.byteAt(at) - '0', Integer.MAX_VALUE);
                }
            }
            packer.field(letter, (int) count);
            longest = Math.max(longest, packer.out.length());
        }
        if (packer.used < values.size()) {
            call.warn((values.size() - packer.used) + " arguments unused");
        }
        return packer.out.toBlockOf(PhpString.bytesFor(longest));
    }

    private void field(char letter, int count) {
        switch (letter) {
            case 'a', 'A', 'Z' -> text(letter, count);
            case 'h', 'H' -> nibbles(letter, count);
            case 'x', 'X', '@' -> move(letter, count);
            default -> numbers(letter, count);
        }
    }

    private void text(char letter, int count) {
        PhpString string = nextString(letter);
        int terminator = letter == 'Z' ? 1 : 0;
        int size = count == ALL ? string.length() + terminator : count;
        int copied = Math.max(0, Math.min(string.length(), size - terminator));
        out.append(string, 0, copied).repeat(letter == 'A' ? ' ' : 0, size - copied);
    }

    private void nibbles(char letter, int count) {
        PhpString digits = nextString(letter);
        if (count > digits.length()) {
            call.warn("Type " + letter + ": not enough characters in string");
        }
        int size = count == ALL ? digits.length() : Math.min(count, digits.length());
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

    private void move(char letter, int count) {
        if (count == ALL) {
            call.warn("Type " + letter + ": '*' ignored");
        }
        long distance = Math.abs(count);
        long target = letter == '@' ? distance : out.length() + (letter == 'x' ? distance : -distance);
        if (target < 0) {
            call.warn("Type " + letter + ": outside of string");
        }
        out.repeat(0, target - out.length()).truncate((int) Math.max(target, 0));
    }

    private void numbers(char letter, int count) {
        PackedNumber layout = PackedNumber.of(letter);
        if (layout == null) {
            throw invalid(letter, "unknown format code");
        }
        if (count > values.size() - used) {
            throw invalid(letter, "too few arguments");
        }
        int end = count == ALL ? values.size() : used + count;
        while (used < end) {
            layout.write(call, values.get(used++), out);
        }
    }

    private PhpString nextString(char letter) {
        if (used == values.size()) {
            throw invalid(letter, "not enough arguments");
        }
        return Texts.borrow(call, values.get(used++));
    }

    private RuntimeException invalid(char letter, String problem) {
        return call.error("ValueError", "Type " + letter + ": " + problem);
    }
}
