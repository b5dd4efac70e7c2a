package zvalbook.library.strings.formats;

import java.util.HexFormat;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.strings.ByteSet;
import zvalbook.library.strings.StringSearch;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.ArrayKeys;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** unpack(), which reads values out of bytes. Its format is a list of fields such as "n2name", parted by slashes. */
final class Unpacker {
    private static final int ALL = -1;
    private static final int LONGEST_NAME = 200;

    private final Call call;
    private final PhpString data;
    private final int start;
    private final PhpArray result;
    private int at;

    private Unpacker(Call call, PhpString data, int start) {
        this.call = call;
        this.data = data;
        this.start = start;
        at = start;
        result = call.hold(call.heap().newArray(0));
    }

    @Builtin("unpack(string $format, string $string, int $offset = 0): array|false")
    static Value unpack(Call call, PhpString format, PhpString data, long offset) {
        if (offset < 0 || offset > data.length()) {
            throw call.valueError(3, "must be contained in argument #2 ($data)");
        }
        Unpacker unpacker = new Unpacker(call, data, (int) offset);
        String fields = format.toString();
        int from = 0;
        while (from < fields.length()) {
            call.pollInterrupt();
            int slash = fields.indexOf('/', from + 1);
            int to = slash < 0 ? fields.length() : slash;
            if (!unpacker.field(fields.substring(from, to))) {
                return Tag.FALSE;
            }
            from = to + 1;
        }
        return unpacker.result.retain();
    }

    /** Returns false, after a warning, if the field cannot be read. */
    private boolean field(String field) {
        char letter = field.charAt(0);
        int nameStart = 1;
        long count = 0;
        for (; nameStart < field.length() && Ascii.isDigit(field.charAt(nameStart)); nameStart++) {
            count = count * 10 + field.charAt(nameStart) - '0';
            if (count > Integer.MAX_VALUE) {
                warn(letter, "integer overflow");
                return false;
            }
        }
        if (nameStart == 1) {
            count = field.startsWith("*", 1) ? ALL : 1;
            nameStart += count == ALL ? 1 : 0;
        }
        String name = field.substring(nameStart, Math.min(field.length(), nameStart + LONGEST_NAME));
        return switch (letter) {
            case 'a', 'A', 'Z' -> text(letter, (int) count, name);
            case 'h', 'H' -> nibbles(letter, (int) count, name);
            case 'X', '@' -> move(letter, (int) count);
            default -> numbers(letter, (int) count, name);
        };
    }

    private boolean text(char letter, int count, String name) {
        int size = count == ALL ? data.length() - at : count;
        if (!has(letter, size)) {
            return false;
        }
        int end = at + size;
        if (letter == 'Z') {
            end = StringSearch.skip(data, at, end, ByteSet.of(PhpString.ofByte(0)), false);
        }
        while (letter == 'A' && end > at && "\0 \t\r\n".indexOf(data.byteAt(end - 1)) >= 0) {
            end--;
        }
        store(name.isEmpty() ? "1" : name, StringBlocks.copy(call.heap(), data, at, end));
        at += size;
        return true;
    }

    private boolean nibbles(char letter, int count, String name) {
        int size = count == ALL ? data.length() - at : count / 2 + count % 2;
        if (!has(letter, size)) {
            return false;
        }
        PhpString digits = call.heap().allocateString(count == ALL ? 2L * size : count);
        for (int i = 0; i < digits.length(); i++) {
            int shift = (i % 2 == 0) == (letter == 'H') ? 4 : 0;
            digits.bytes()[i] = (byte) HexFormat.of().toLowHexDigit(data.byteAt(at + i / 2) >> shift);
        }
        store(name.isEmpty() ? "1" : name, digits);
        at += size;
        return true;
    }

    private boolean move(char letter, int count) {
        if (letter == '@' && count == ALL) {
            warn(letter, "outside of string");
            return true;
        }
        if (count == ALL) {
            warn(letter, "'*' ignored");
        }
        long target = letter == '@' ? (long) start + Math.abs(count) : at - Math.abs(count);
        if (target > data.length()) {
            warn(letter, "outside of string");
        }
        at = target > data.length() ? at : (int) Math.max(target, start);
        return true;
    }

    private boolean numbers(char letter, int count, String name) {
        PackedNumber layout = PackedNumber.of(letter);
        if (layout == null && letter != 'x') {
            throw call.valueError("Invalid format type " + letter);
        }
        int size = layout == null ? 1 : layout.size();
        int times = count == ALL ? (data.length() - at) / size : count;
        for (int i = 1; i <= times; i++) {
            if (!has(letter, size)) {
                return false;
            }
            call.pollInterrupt();
            if (layout != null && name.isEmpty()) {
                result.put(i, layout.read(data, at));
            } else if (layout != null) {
                store(count == 1 ? name : name + i, layout.read(data, at));
            }
            at += size;
        }
        return true;
    }

    private boolean has(char letter, int size) {
        int left = data.length() - at;
        if (size > left) {
            warn(
                    letter,
                    "not enough input values, need " + size + " values but only " + left
                            + (left == 1 ? " was" : " were") + " provided");
        }
        return size <= left;
    }

    private void store(String name, Value owned) {
        PhpString key = call.heap().string(name);
        result.put(ArrayKeys.normalize(key), owned);
        call.heap().releaseTemporary(key);
    }

    private void warn(char letter, String problem) {
        call.warn("Type " + letter + ": " + problem);
    }
}
