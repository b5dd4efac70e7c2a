package zvalbook.library.strings;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpString;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.random.generators.MersenneTwister;
import zvalbook.library.support.Ascii;
import zvalbook.library.support.StringBlocks;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.Stepping;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;

/** Making strings by repeating, padding, rearranging and counting. */
public final class Building {
    @BuiltinConstant
    static final int STR_PAD_LEFT = 0;

    @BuiltinConstant
    static final int STR_PAD_RIGHT = 1;

    @BuiltinConstant
    static final int STR_PAD_BOTH = 2;

    private Building() {}

    @Builtin("str_repeat(string $string, int $times): string")
    static PhpString strRepeat(Call call, PhpString string, long times) {
        if (times < 0) {
            throw call.valueError(2, "must be greater than or equal to 0");
        }
        if (string.isEmpty() || times == 0) {
            return PhpString.EMPTY;
        }
        PhpString result = StringBlocks.product(call.heap(), string.length(), times, 0);
        fill(result.bytes(), 0, result.length(), string);
        if (string.isKnownUtf8()) {
            result.markUtf8();
        }
        return result;
    }

    /** Covers a range with a pattern, doubling what is there at each step. */
    public static void fill(byte[] target, int from, int to, PhpString pattern) {
        int filled = Math.min(pattern.length(), to - from);
        System.arraycopy(pattern.bytes(), 0, target, from, filled);
        while (filled < to - from) {
            int more = Math.min(filled, to - from - filled);
            System.arraycopy(target, from, target, from + filled, more);
            filled += more;
        }
    }

    @Builtin("str_pad(string $string, int $length, string $pad_string = \" \", int $pad_type = STR_PAD_RIGHT): string")
    static PhpString strPad(Call call, PhpString string, long length, PhpString pad, long type) {
        if (length <= string.length()) {
            return string.retain();
        }
        int before = (int) paddingBefore(call, length - string.length(), pad, type);
        PhpString result = StringBlocks.product(call.heap(), 1, string.length(), length - string.length());
        fill(result.bytes(), 0, before, pad);
        System.arraycopy(string.bytes(), 0, result.bytes(), before, string.length());
        fill(result.bytes(), before + string.length(), result.length(), pad);
        return result;
    }

    /** Checks the third and fourth arguments of a padding function, and says how much goes on the left. */
    public static long paddingBefore(Call call, long missing, PhpString pad, long type) {
        if (pad.isEmpty()) {
            throw call.valueError(3, "must not be empty");
        }
        if (type < STR_PAD_LEFT || type > STR_PAD_BOTH) {
            throw call.valueError(4, "must be STR_PAD_LEFT, STR_PAD_RIGHT, or STR_PAD_BOTH");
        }
        if (type == STR_PAD_BOTH) {
            return missing / 2;
        }
        return type == STR_PAD_LEFT ? missing : 0;
    }

    @Builtin("strrev(string $string): string")
    static PhpString strrev(Heap heap, PhpString string) {
        PhpString reversed = heap.allocateString(string.length());
        for (int i = 0; i < string.length(); i++) {
            reversed.bytes()[i] = string.bytes()[string.length() - 1 - i];
        }
        return reversed;
    }

    @Builtin("str_shuffle(string $string): string")
    static PhpString strShuffle(Call call, PhpString string) {
        byte[] text = string.toByteArray();
        MersenneTwister.of(call).shuffle(call, text);
        return call.heap().newString(text);
    }

    @Builtin("str_increment(string $string): string")
    static PhpString strIncrement(Call call, PhpString string) {
        requireAlphanumeric(call, string);
        if (!CharacterTypes.all(string, c -> c == 'z' || c == 'Z' || c == '9')) {
            return Stepping.successor(call.heap(), string);
        }
        Scratch tooShort = call.heap().scratch(PhpString.bytesFor(string.length()));
        try (tooShort) {
            return Stepping.successor(call.heap(), string);
        }
    }

    @Builtin("str_decrement(string $string): string")
    static PhpString strDecrement(Call call, PhpString string) {
        requireAlphanumeric(call, string);
        byte[] text = string.toByteArray();
        int at = text.length - 1;
        for (; at >= 0 && (text[at] == 'a' || text[at] == 'A' || text[at] == '0'); at--) {
            text[at] = (byte) (text[at] == '0' ? '9' : text[at] + ('z' - 'a'));
        }
        if (string.byteAt(0) == '0' || (at < 0 && text.length == 1)) {
            throw call.valueError(1, "\"" + string + "\" is out of decrement range");
        }
        if (at >= 0) {
            text[at]--;
        }
        PhpString stepped = call.heap().newString(text);
        boolean shrinks = at < 0 || (text[0] == '0' && text.length > 1);
        return shrinks ? StringBlocks.copy(call.heap(), call.hold(stepped), 1, text.length) : stepped;
    }

    private static void requireAlphanumeric(Call call, PhpString string) {
        if (string.isEmpty()) {
            throw call.valueError(1, "must not be empty");
        }
        if (!CharacterTypes.all(string, Ascii::isLetterOrDigit)) {
            throw call.valueError(1, "must be composed only of alphanumeric ASCII characters");
        }
    }

    @Builtin("uniqid(string $prefix = \"\", bool $more_entropy = false): string")
    static PhpString uniqid(Call call, PhpString prefix, boolean moreEntropy) {
        // Waiting for the next microsecond is what makes two calls differ.
        Instant start = Instant.now().truncatedTo(ChronoUnit.MICROS);
        Instant now = start;
        while (now.equals(start)) {
            now = Instant.now().truncatedTo(ChronoUnit.MICROS);
        }
        TextBuffer id = new TextBuffer(call).append(PhpString.beforeNul(prefix.toString()));
        id.append(HexFormat.of().toHexDigits(now.getEpochSecond(), 8));
        id.append(HexFormat.of().toHexDigits(now.getNano() / 1000, 5));
        if (moreEntropy) {
            id.append(FloatFormat.fixed(Math.random() * 10, 8));
        }
        return id.toBuilt();
    }
}
