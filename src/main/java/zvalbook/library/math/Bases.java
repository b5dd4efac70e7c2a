package zvalbook.library.math;

import zvalbook.heap.Heap;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.support.Ascii;
import zvalbook.operators.Numbers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** Integers written in other bases. */
final class Bases {
    private Bases() {}

    @Builtin("decbin(int $num): string")
    static PhpString decbin(Heap heap, long number) {
        return heap.newString(Long.toBinaryString(number));
    }

    @Builtin("decoct(int $num): string")
    static PhpString decoct(Heap heap, long number) {
        return heap.newString(Long.toOctalString(number));
    }

    @Builtin("dechex(int $num): string")
    static PhpString dechex(Heap heap, long number) {
        return heap.newString(Long.toHexString(number));
    }

    @Builtin("bindec(string $binary_string): int|float")
    static Value bindec(Call call, PhpString digits) {
        return parse(call, digits, 2);
    }

    @Builtin("octdec(string $octal_string): int|float")
    static Value octdec(Call call, PhpString digits) {
        return parse(call, digits, 8);
    }

    @Builtin("hexdec(string $hex_string): int|float")
    static Value hexdec(Call call, PhpString digits) {
        return parse(call, digits, 16);
    }

    @Builtin("base_convert(string $num, int $from_base, int $to_base): string")
    static PhpString baseConvert(Call call, PhpString digits, long fromBase, long toBase) {
        int from = checked(call, 2, fromBase);
        int to = checked(call, 3, toBase);
        Value number = parse(call, digits, from);
        if (number instanceof PhpInt integer) {
            return call.heap().newString(Long.toString(integer.value(), to));
        }
        double rest = Numbers.asDouble(number);
        if (Double.isInfinite(rest)) {
            throw call.valueError("An infinite value cannot be converted to base " + to);
        }
        StringBuilder reversed = new StringBuilder();
        for (; rest >= 1; rest = Math.floor(rest / to)) {
            reversed.append(Character.forDigit((int) (rest % to), to));
        }
        return call.heap().newString(reversed.reverse().toString());
    }

    private static int checked(Call call, int position, long base) {
        if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
            throw call.valueError(position, "must be between 2 and 36 (inclusive)");
        }
        return (int) base;
    }

    /** Skips what is no digit, and goes on in floats once the number is too large for an integer. */
    private static Value parse(Call call, PhpString string, int base) {
        int from = 0;
        int to = string.length();
        while (from < to && Ascii.isSpace(string.byteAt(from))) {
            from++;
        }
        while (from < to && Ascii.isSpace(string.byteAt(to - 1))) {
            to--;
        }
        if (to - from >= 2 && string.byteAt(from) == '0' && baseOfPrefix(string.byteAt(from + 1)) == base) {
            from += 2;
        }
        Value number = PhpInt.of(0);
        boolean skipped = false;
        for (int at = from; at < to; at++) {
            call.pollInterrupt();
            int digit = Ascii.digitValue(string.byteAt(at), base);
            if (digit < 0) {
                skipped = true;
            } else if (number instanceof PhpInt integer && integer.value() <= (Long.MAX_VALUE - digit) / base) {
                number = PhpInt.of(integer.value() * base + digit);
            } else {
                number = PhpFloat.of(Numbers.asDouble(number) * base + digit);
            }
        }
        if (skipped) {
            call.deprecated("Invalid characters passed for attempted conversion, these have been ignored");
        }
        return number;
    }

    private static int baseOfPrefix(int letter) {
        return switch (letter) {
            case 'b', 'B' -> 2;
            case 'o', 'O' -> 8;
            case 'x', 'X' -> 16;
            default -> 0;
        };
    }
}
