package zvalbook.operators;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.profile.messages.OperatorMessages;

/** Casts between types. Java's null, which is UNDEF, converts as PHP's null does, and a reference as its value. */
public final class Conversion {
    private static final PhpString ARRAY = PhpString.permanent("Array");
    private static final double TWO_TO_THE_63 = 0x1p63;
    private static final double TWO_TO_THE_64 = 0x1p64;

    private Conversion() {}

    /** Truth as comparisons see it, without the warning for NAN. */
    public static boolean toBool(@Nullable Value value) {
        if (value == null || value instanceof Tag) {
            return value == Tag.TRUE;
        }
        if (value instanceof PhpInt number) {
            return number.value() != 0;
        }
        if (value instanceof PhpString string) {
            return string.length() > 1 || (string.length() == 1 && string.byteAt(0) != '0');
        }
        if (value instanceof PhpArray array) {
            return !array.isEmpty();
        }
        if (value instanceof PhpFloat number) {
            return number.value() != 0;
        }
        if (value instanceof Ref ref) {
            return toBool(ref.get());
        }
        return !(value instanceof OperandHandlers handlers) || handlers.castToBool();
    }

    /** Takes an owned value, such as the result of a callback, and tells whether it is true. */
    public static boolean consumeAsBool(Host host, Value owned) {
        boolean truth = toBool(host, owned);
        host.heap().release(owned);
        return truth;
    }

    public static boolean toBool(Host host, @Nullable Value value) {
        if (value != null && value.deref() instanceof PhpFloat number) {
            warnIfNan(host, number.value(), "bool");
        }
        return toBool(value);
    }

    /** The warning that every cast of NAN gives, but for that to int, which has its own. */
    public static void warnIfNan(Host host, double value, String targetType) {
        if (Double.isNaN(value)) {
            host.report(OperatorMessages.nanCoerced(targetType));
        }
    }

    /** The cast {@code (int)}. */
    public static long toLong(Host host, @Nullable Value value) {
        if (value instanceof PhpInt number) {
            return number.value();
        }
        if (value instanceof PhpFloat number) {
            return toLong(host, number.value());
        }
        if (value instanceof PhpString string) {
            NumericString numeric = NumericString.parse(string);
            if (numeric == null) {
                return 0;
            }
            return numeric.number() instanceof PhpInt integer
                    ? integer.value()
                    : clampToLong(Numbers.asDouble(numeric.number()));
        }
        return value instanceof Ref ref ? toLong(host, ref.get()) : numberOfOther(host, value, "int");
    }

    /** The cast {@code (int)} of a float. */
    public static long toLong(Host host, double value) {
        if (!fitsLong(value) || Double.isNaN(value)) {
            host.report(OperatorMessages.floatOutOfRange(shortest(value)));
        }
        return wrapToLong(value);
    }

    /** A float where an integer is needed and nobody asked for a cast: an array key, an operand of {@code %}. */
    public static long toLongImplicitly(Host host, double value) {
        long result = toLong(host, value);
        if ((double) result != value && fitsLong(value)) {
            deprecateLoss(host, value);
        }
        return result;
    }

    public static void deprecateLoss(Host host, double value) {
        host.report(OperatorMessages.floatLosesPrecision(shortest(value)));
    }

    /** Drops the fraction and keeps the low 64 bits, silently. INF and NAN become 0. */
    public static long wrapToLong(double value) {
        if (fitsLong(value)) {
            return (long) value;
        }
        if (Double.isInfinite(value)) {
            return 0;
        }
        double low = value % TWO_TO_THE_64;
        return (long) (fitsLong(low) ? low : low - Math.copySign(TWO_TO_THE_64, low));
    }

    /** How a number in a string becomes an integer: it stops at the ends of the range, and INF becomes 0. */
    public static long clampToLong(double value) {
        return Double.isInfinite(value) ? 0 : (long) value;
    }

    /** Whether a float is not outside the range of integers. As in the engine, that holds for NAN. */
    public static boolean fitsLong(double value) {
        return !(value >= TWO_TO_THE_63 || value < -TWO_TO_THE_63);
    }

    /** Whether a float is exactly some integer. */
    public static boolean isIntegral(double value) {
        return fitsLong(value) && (double) (long) value == value;
    }

    /** The cast {@code (float)}. */
    public static double toDouble(Host host, @Nullable Value value) {
        if (Numbers.isNumber(value)) {
            return Numbers.asDouble(value);
        }
        if (value instanceof PhpString string) {
            return NumericString.leadingDouble(string);
        }
        return value instanceof Ref ref ? toDouble(host, ref.get()) : numberOfOther(host, value, "float");
    }

    private static int numberOfOther(Host host, @Nullable Value value, String targetType) {
        if (value instanceof PhpResource resource) {
            return resource.id();
        }
        if (value instanceof PhpObject object) {
            host.report(OperatorMessages.objectToNumber(object.layout().displayName(), targetType));
        }
        return toBool(value) ? 1 : 0;
    }

    /** The cast {@code (string)}; the result is owned. */
    public static PhpString toString(Host host, @Nullable Value value) {
        if (value instanceof PhpString string) {
            return string.retain();
        }
        return value instanceof PhpInt number ? fromLong(host.heap(), number.value()) : stringOfOther(host, value);
    }

    private static PhpString stringOfOther(Host host, @Nullable Value value) {
        if (value instanceof PhpFloat number) {
            warnIfNan(host, number.value(), "string");
            return fromDouble(host, number.value());
        }
        if (value instanceof PhpObject object) {
            PhpString string = host.handlersOf(object).castToString();
            if (string == null) {
                throw host.error(notConvertible(object, "string"));
            }
            return string;
        }
        if (value instanceof PhpArray) {
            host.report(OperatorMessages.arrayToString());
            return ARRAY;
        }
        if (value instanceof PhpResource resource) {
            return host.heap().newString("Resource id #" + resource.id());
        }
        if (value instanceof Ref ref) {
            return toString(host, ref.get());
        }
        return value == Tag.TRUE ? PhpString.ofByte('1') : PhpString.EMPTY;
    }

    private static PhpString fromDouble(Host host, double value) {
        byte[] digits = FloatFormat.format(value, host.precision()).getBytes(StandardCharsets.ISO_8859_1);
        if (!host.has(Behaviour.FLOAT_STRINGS_KEEP_SPARE_ROOM)
                || PhpString.bytesFor(digits.length) > PhpString.BUILDER_BYTES) {
            return host.heap().newString(digits);
        }
        PhpString string = host.heap().allocateString(digits.length, PhpString.BUILDER_BYTES);
        System.arraycopy(digits, 0, string.bytes(), 0, digits.length);
        return string;
    }

    /** An integer's digits, owned. A single digit is the shared one-byte string. */
    public static PhpString fromLong(Heap heap, long value) {
        if (value < 0 || value > Integer.MAX_VALUE) {
            return heap.newString(Long.toString(value));
        }
        if (value <= 9) {
            return PhpString.ofByte('0' + (int) value);
        }
        byte[] digits = new byte[digitsOf((int) value)];
        writeDigits((int) value, digits, digits.length);
        return heap.newString(digits);
    }

    static int digitsOf(int positive) {
        int length = 1;
        for (long bound = 10; bound <= positive; bound *= 10) {
            length++;
        }
        return length;
    }

    static void writeDigits(int positive, byte[] target, int end) {
        int at = end;
        for (int rest = positive; rest > 0; rest /= 10) {
            target[--at] = (byte) ('0' + rest % 10);
        }
    }

    /**
     * The key under which an array files an offset: a PhpInt, or a borrowed PhpString. An array or an object is no key,
     * and gives Java's null; the error for that depends on the kind of access.
     */
    public static @Nullable Value toArrayKey(Host host, @Nullable Value offset) {
        if (offset instanceof PhpInt) {
            return offset;
        }
        if (offset instanceof PhpString string) {
            return ArrayKeys.normalize(string);
        }
        if (offset instanceof PhpFloat number) {
            return PhpInt.of(toLongImplicitly(host, number.value()));
        }
        if (offset == null || offset == Tag.NULL) {
            host.report(ElementMessages.nullAsKey());
            return PhpString.EMPTY;
        }
        if (offset instanceof Tag) {
            return PhpInt.of(offset == Tag.TRUE ? 1 : 0);
        }
        if (offset instanceof PhpResource resource) {
            host.report(ElementMessages.resourceAsKey(resource.id()));
            return PhpInt.of(resource.id());
        }
        return offset instanceof Ref ref ? toArrayKey(host, ref.get()) : null;
    }

    static String notConvertible(PhpObject object, String targetType) {
        return "Object of class " + object.layout().displayName() + " could not be converted to " + targetType;
    }

    private static String shortest(double value) {
        return FloatFormat.format(value, FloatFormat.SHORTEST);
    }
}
