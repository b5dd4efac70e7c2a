package zvalbook.operators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.OperatorMessages;

/** The operators {@code ++} and {@code --}. Each returns the new value, owned, and leaves the old one to the caller. */
public final class Stepping {

    private Stepping() {}

    public static Value increment(Host host, Value value) {
        Value number = numberIn(host, value);
        if (number != null) {
            return step(number, 1);
        }
        if (value instanceof PhpString string) {
            // Made first, because the error handler may free the operand.
            PhpString next = string.isEmpty() ? PhpString.ofByte('1') : successor(host.heap(), string);
            host.report(OperatorMessages.textIncremented());
            return next;
        }
        if (value == Tag.NULL) {
            return PhpInt.of(1);
        }
        if (value instanceof Tag) {
            host.report(OperatorMessages.stepHasNoEffect("Increment", "bool"));
            return value;
        }
        return stepOther(host, value, "+", "increment");
    }

    public static Value decrement(Host host, Value value) {
        Value number = numberIn(host, value);
        if (number != null) {
            return step(number, -1);
        }
        if (value instanceof PhpString string) {
            if (string.isEmpty()) {
                host.report(OperatorMessages.emptyStringDecremented());
                return PhpInt.of(-1);
            }
            string.retain();
            host.report(OperatorMessages.textDecremented());
            return string;
        }
        if (value instanceof Tag) {
            host.report(OperatorMessages.stepHasNoEffect("Decrement", TypeNames.ofType(value)));
            return value;
        }
        return stepOther(host, value, "-", "decrement");
    }

    private static Value stepOther(Host host, Value value, String operator, String verb) {
        Value byObject = Arithmetic.overloaded(host, value, operator, PhpInt.of(1));
        if (byObject != null) {
            return byObject;
        }
        if (host.has(Behaviour.LENIENT_ARITHMETIC)) {
            return value.retain();
        }
        throw host.typeError("Cannot " + verb + " " + TypeNames.ofValue(value));
    }

    /** Counts on as an odometer does, in a string that is not empty: "Az" becomes "Ba", and "zz" becomes "aaa". */
    public static PhpString successor(Heap heap, PhpString string) {
        byte[] text = string.toByteArray();
        for (int i = text.length - 1; i >= 0; i--) {
            byte old = text[i];
            if (old == 'z' || old == 'Z') {
                text[i] = (byte) (old - ('z' - 'a'));
            } else if (old == '9') {
                text[i] = '0';
            } else {
                if ((old >= 'a' && old < 'z') || (old >= 'A' && old < 'Z') || (old >= '0' && old < '9')) {
                    text[i]++;
                }
                return heap.newString(text);
            }
        }
        PhpString longer = heap.allocateString(text.length + 1L);
        longer.setByte(0, text[0] == '0' ? '1' : text[0]);
        System.arraycopy(text, 0, longer.bytes(), 1, text.length);
        return longer;
    }

    private static @Nullable Value numberIn(Host host, Value value) {
        if (Numbers.isNumber(value)) {
            return value;
        }
        NumericString numeric = value instanceof PhpString string ? NumericString.parseWhole(host, string) : null;
        return numeric == null ? null : numeric.number();
    }

    private static Value step(Value number, int by) {
        return number instanceof PhpInt integer
                ? Numbers.add(integer.value(), by)
                : PhpFloat.of(((PhpFloat) number).value() + by);
    }
}
