package zvalbook.library.strings.formats;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.TextBuffer;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Call;

/** How one of pack()'s letters lays out a number. The machine that is modelled is little-endian. */
record PackedNumber(int size, boolean bigEndian, Kind kind) {
    enum Kind {
        SIGNED,
        UNSIGNED,
        FLOAT
    }

    /** Returns null for a letter that is no number. */
    static @Nullable PackedNumber of(int letter) {
        int size =
                switch (letter) {
                    case 'c', 'C' -> 1;
                    case 's', 'S', 'n', 'v' -> 2;
                    case 'i', 'I', 'l', 'L', 'N', 'V', 'f', 'g', 'G' -> 4;
                    case 'q', 'Q', 'J', 'P', 'd', 'e', 'E' -> 8;
                    default -> 0;
                };
        Kind whole = "csilq".indexOf(letter) >= 0 ? Kind.SIGNED : Kind.UNSIGNED;
        Kind kind = "fgGdeE".indexOf(letter) >= 0 ? Kind.FLOAT : whole;
        return size == 0 ? null : new PackedNumber(size, "nNJGE".indexOf(letter) >= 0, kind);
    }

    void write(Call call, Value value, TextBuffer out) {
        long bits;
        if (kind == Kind.FLOAT) {
            double number = Conversion.toDouble(call, value);
            bits = size == Float.BYTES ? Float.floatToRawIntBits((float) number) : Double.doubleToRawLongBits(number);
        } else {
            bits = Conversion.toLong(call, value);
        }
        for (int i = 0; i < size; i++) {
            out.append((int) (bits >> shiftOf(i)));
        }
    }

    Value read(PhpString data, int at) {
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits |= (long) data.byteAt(at + i) << shiftOf(i);
        }
        int unused = Long.SIZE - size * Byte.SIZE;
        return switch (kind) {
            case SIGNED -> PhpInt.of((bits << unused) >> unused);
            case UNSIGNED -> PhpInt.of(bits);
            case FLOAT ->
                PhpFloat.of(size == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits));
        };
    }

    private int shiftOf(int index) {
        return Byte.SIZE * (bigEndian ? size - 1 - index : index);
    }
}
