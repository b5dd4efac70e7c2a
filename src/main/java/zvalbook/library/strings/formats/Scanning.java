package zvalbook.library.strings.formats;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.heap.alloc.Scratch;
import zvalbook.library.support.Ascii;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;

/** sscanf(), which reads values out of text as a format directs. */
public final class Scanning {
    private static final int LONGEST_NUMBER = 63;
    private static final Pattern FLOAT = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    private static final Pattern FLOAT_START = Pattern.compile("[-+]?\\.?");

    private final Heap heap;
    private final String input;
    private int at;
    private boolean ranOut;

    private Scanning(Heap heap, String input) {
        this.heap = heap;
        this.input = PhpString.beforeNul(input);
    }

    @Builtin("sscanf(string $string, string $format, mixed &...$vars): array|int|null")
    public static Value sscanf(Call call, PhpString string, PhpString formatText, List<Value> variables) {
        ScanFormat format = new ScanFormat(call, formatText.toString(), variables.size());
        PhpArray values = variables.isEmpty() ? call.hold(call.heap().newArray(0)) : null;
        for (int i = 0; values != null && i < format.targets(); i++) {
            values.append(Tag.NULL);
        }
        Scanning scanner = new Scanning(call.heap(), string.toString());
        int conversions = 0;
        for (ScanFormat.Step step : format.steps()) {
            call.pollInterrupt();
            Value value = scanner.read(step);
            if (value == null) {
                break;
            }
            conversions += value == Tag.NULL ? 0 : 1;
            if (step.target() == ScanFormat.DISCARD) {
                call.heap().releaseTemporary(value);
            } else if (values != null) {
                values.put(step.target(), value);
            } else {
                call.assign((Ref) variables.get(step.target()), value);
            }
        }
        if (scanner.ranOut && conversions == 0) {
            return values == null ? PhpInt.of(-1) : Tag.NULL;
        }
        return values == null ? PhpInt.of(conversions) : values.retain();
    }

    /** The owned value that a step reads, PHP's null for one that only skips, and Java's if the input does not fit. */
    private @Nullable Value read(ScanFormat.Step step) {
        char letter = step.letter();
        if (letter == 'n') {
            return PhpInt.of(at);
        }
        if (letter != '=' && letter != 'c' && letter != '[') {
            at = run(at, input.length(), Ascii::isSpace);
        }
        if (letter == ' ') {
            return Tag.NULL;
        }
        ranOut = at == input.length();
        if (ranOut) {
            return null;
        }
        if (letter == '[') {
            countSet(step.written());
        }
        int usual = letter == 'c' ? 1 : Integer.MAX_VALUE;
        int limit = at + Math.min(step.width() == 0 ? usual : step.width(), input.length() - at);
        return switch (letter) {
            case '=' -> step.accepted().get(input.charAt(at++)) ? Tag.NULL : null;
            case 's', 'c' -> text(step, run(at, limit, c -> !Ascii.isSpace(c)));
            case '[' -> step.accepted().get(input.charAt(at)) ? text(step, run(at, limit, step.accepted()::get)) : null;
            case 'f', 'e', 'E', 'g' -> floating(Math.min(limit, at + LONGEST_NUMBER));
            default -> integer(letter, Math.min(limit, at + LONGEST_NUMBER));
        };
    }

    /** BuildCharSet keeps a set's single bytes and its ranges apart, and frees both before the result is made. */
    private void countSet(String written) {
        try (Scratch singles = heap.scratch();
                Scratch ranges = heap.scratch()) {
            singles.resize(written.length());
            long dashes = written.chars().filter(c -> c == '-').count();
            if (dashes > 0) {
                ranges.resize(2 * dashes);
            }
        }
    }

    private PhpString text(ScanFormat.Step step, int end) {
        int start = at;
        at = end;
        return step.target() == ScanFormat.DISCARD ? PhpString.EMPTY : heap.newString(input.substring(start, end));
    }

    private @Nullable Value floating(int limit) {
        Matcher number = FLOAT.matcher(input).region(at, limit);
        if (!number.lookingAt()) {
            ranOut = FLOAT_START.matcher(input).region(at, input.length()).matches();
            return null;
        }
        at = number.end();
        return PhpFloat.of(Double.parseDouble(number.group()));
    }

    private @Nullable Value integer(char letter, int limit) {
        boolean negative = input.charAt(at) == '-';
        int start = negative || input.charAt(at) == '+' ? at + 1 : at;
        // php_sscanf_internal() sees a prefix only at the very start of the number, and so not after a sign.
        boolean hexPrefix = start == at
                && input.regionMatches(true, start, "0x", 0, 2)
                && start + 2 < limit
                && Ascii.digitValue(input.charAt(start + 2), 16) >= 0;
        int base =
                switch (letter) {
                    case 'x', 'X' -> 16;
                    case 'o' -> 8;
                    case 'i' -> hexPrefix ? 16 : input.startsWith("0", start) ? 8 : 10;
                    default -> 10;
                };
        start += hexPrefix && base == 16 ? 2 : 0;
        at = run(start, limit, c -> Ascii.digitValue(c, base) >= 0);
        if (at == start) {
            ranOut = at == input.length();
            return null;
        }
        BigInteger size = new BigInteger(input.substring(start, at), base);
        BigInteger number = negative ? size.negate() : size;
        if (letter == 'u') {
            long bits = size.bitLength() > Long.SIZE ? -1 : number.longValue();
            return bits < 0 ? heap.newString(Long.toUnsignedString(bits)) : PhpInt.of(bits);
        }
        long limitOfRange = negative ? Long.MIN_VALUE : Long.MAX_VALUE;
        return PhpInt.of(number.bitLength() < Long.SIZE ? number.longValue() : limitOfRange);
    }

    private int run(int from, int limit, IntPredicate test) {
        int end = from;
        while (end < limit && test.test(input.charAt(end))) {
            end++;
        }
        return end;
    }
}
