package zvalbook.library.variables;

import java.util.Locale;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.objects.ObjectCasts;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The casts, as functions. */
final class Casts {
    private static final int DECIMAL = 10;

    private Casts() {}

    @Builtin("boolval(mixed $value): bool")
    static boolean boolval(Call call, Value value) {
        return Conversion.toBool(call, value);
    }

    @Builtin(value = "floatval(mixed $value): float", aliases = "doubleval")
    static double floatval(Call call, Value value) {
        return Conversion.toDouble(call, value);
    }

    @Builtin("strval(mixed $value): string")
    static PhpString strval(Call call, Value value) {
        return Conversion.toString(call, value);
    }

    @Builtin("intval(mixed $value, int $base = 10): int")
    static long intval(Call call, Value value, long base) {
        if (base == DECIMAL || !(value instanceof PhpString string)) {
            return Conversion.toLong(call, value);
        }
        String text = string.toString().toLowerCase(Locale.ROOT);
        int start = 0;
        while (start < text.length() && " \t\n\r\f\013".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        boolean isNegative = text.startsWith("-", start);
        String digits = text.substring(isNegative || text.startsWith("+", start) ? start + 1 : start);
        int prefixed = baseOfPrefix(digits);
        if (prefixed != 0 && (base == 0 || base == prefixed)) {
            if (prefixed == 2) {
                // strtol knows no such prefix, so intval() copies the text without it.
                call.heap().scratch(text.length() - start - 1L).close();
            }
            return readDigits(digits.substring(2), prefixed, isNegative);
        }
        if (base == 0) {
            return readDigits(digits, digits.startsWith("0") ? 8 : DECIMAL, isNegative);
        }
        return base < Character.MIN_RADIX || base > Character.MAX_RADIX
                ? 0
                : readDigits(digits, (int) base, isNegative);
    }

    private static int baseOfPrefix(String digits) {
        return switch (digits.substring(0, Math.min(2, digits.length()))) {
            case "0b" -> 2;

            case "0x" -> 16;
            default -> 0;
        };
    }

    /** Reads up to the first byte that is no digit, and stops at the ends of the range of integers. */
    private static long readDigits(String digits, int base, boolean isNegative) {
        int end = 0;
        while (end < digits.length() && Character.digit(digits.charAt(end), base) >= 0) {
            end++;
        }
        try {
            return Long.parseLong((isNegative ? "-0" : "0") + digits.substring(0, end), base);
        } catch (NumberFormatException overflow) {
            return isNegative ? Long.MIN_VALUE : Long.MAX_VALUE;
        }
    }

    @Builtin("settype(mixed &$var, string $type): bool")
    static boolean settype(Call call, Ref variable, PhpString type) {
        try (ValueScope scope = call.scope()) {
            Value value = scope.hold(variable.get().retain());
            Value converted = convert(call, variable, value, type.toString().toLowerCase(Locale.ROOT));
            if (converted == variable.get()) {
                call.heap().releaseTemporary(converted);
            } else {
                call.assign(variable, converted);
            }
        }
        return true;
    }

    /** The variable becomes an empty string even if the conversion throws. */
    private static PhpString toStringOrEmpty(Call call, Value value) {
        return call.vm().pending().attempt(() -> Conversion.toString(call, value), PhpString.EMPTY);
    }

    private static Value convert(Call call, Ref variable, Value value, String type) {
        if (value instanceof PhpFloat number && (type.equals("array") || type.equals("object"))) {
            // The warning's handler may change the variable, and settype() then converts the new value.
            Conversion.warnIfNan(call, number.value(), type);
            return type.equals("array")
                    ? ObjectCasts.inArray(call.heap(), variable.get())
                    : ObjectCasts.inObject(call.vm(), variable.get());
        }
        return switch (type) {
            case "int", "integer" -> PhpInt.of(Conversion.toLong(call, value));
            case "float", "double" -> PhpFloat.of(Conversion.toDouble(call, value));
            case "bool", "boolean" -> Tag.of(Conversion.toBool(call, value));
            case "string" -> toStringOrEmpty(call, value);
            case "array" -> value == Tag.NULL ? call.heap().newArray(0) : ObjectCasts.toArray(call.vm(), value);
            case "object" -> ObjectCasts.toObject(call.vm(), value);
            case "null" -> {
                if (value instanceof PhpFloat number) {
                    Conversion.warnIfNan(call, number.value(), "null");
                }
                yield Tag.NULL;
            }
            case "resource" -> throw call.valueError("Cannot convert to resource type");
            default -> throw call.valueError(2, "must be a valid type");
        };
    }
}
