package zvalbook.operators;

import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Container;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.OperatorMessages;

/** The arithmetic and bitwise operators, with the conversions that they apply to their operands. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Value add(Host host, Value left, Value right) {
        if (left instanceof PhpArray first && right instanceof PhpArray second) {
            PhpArray sum = host.heap().duplicate(first);
            union(host.heap(), sum, second);
            return sum;
        }
        Value byObject = overloaded(host, left, "+", right);
        if (byObject != null) {
            return byObject;
        }
        Value a = number(host, left, left, "+", right);
        Value b = number(host, right, left, "+", right);
        return a instanceof PhpInt x && b instanceof PhpInt y
                ? Numbers.add(x.value(), y.value())
                : PhpFloat.of(Numbers.asDouble(a) + Numbers.asDouble(b));
    }

    /** Adds to an unshared array the elements of another whose keys it lacks. */
    public static void union(Heap heap, PhpArray target, PhpArray source) {
        for (PhpArray.Entry entry : source.entries()) {
            if (target.find(entry.key()) == PhpArray.NONE) {
                target.setAt(target.findOrAdd(entry.key()), entry.value().retainAsElement());
            }
        }
    }

    public static Value subtract(Host host, Value left, Value right) {
        Value byObject = overloaded(host, left, "-", right);
        if (byObject != null) {
            return byObject;
        }
        Value a = number(host, left, left, "-", right);
        Value b = number(host, right, left, "-", right);
        return a instanceof PhpInt x && b instanceof PhpInt y
                ? Numbers.subtract(x.value(), y.value())
                : PhpFloat.of(Numbers.asDouble(a) - Numbers.asDouble(b));
    }

    public static Value multiply(Host host, Value left, Value right) {
        Value byObject = overloaded(host, left, "*", right);
        if (byObject != null) {
            return byObject;
        }
        Value a = number(host, left, left, "*", right);
        Value b = number(host, right, left, "*", right);
        return a instanceof PhpInt x && b instanceof PhpInt y
                ? Numbers.multiply(x.value(), y.value())
                : PhpFloat.of(Numbers.asDouble(a) * Numbers.asDouble(b));
    }

    public static Value divide(Host host, Value left, Value right) {
        Value byObject = overloaded(host, left, "/", right);
        if (byObject != null) {
            return byObject;
        }
        Value a = number(host, left, left, "/", right);
        Value b = number(host, right, left, "/", right);
        if (Numbers.asDouble(b) == 0) {
            if (!host.has(Behaviour.DIVISION_BY_ZERO_WARNS)) {
                throw host.error("DivisionByZeroError", "Division by zero");
            }
            host.warning("Division by zero");
            return PhpFloat.of(Numbers.asDouble(a) / Numbers.asDouble(b));
        }
        return a instanceof PhpInt x && b instanceof PhpInt y
                ? Numbers.divide(x.value(), y.value())
                : PhpFloat.of(Numbers.asDouble(a) / Numbers.asDouble(b));
    }

    public static Value power(Host host, Value left, Value right) {
        Value byObject = overloaded(host, left, "**", right);
        if (byObject != null) {
            return byObject;
        }
        Value a = number(host, left, left, "**", right);
        Value b = number(host, right, left, "**", right);
        if (Numbers.asDouble(a) == 0 && Numbers.asDouble(b) < 0) {
            host.report(OperatorMessages.zeroToNegativePower());
        }
        return a instanceof PhpInt x && b instanceof PhpInt y
                ? Numbers.power(x.value(), y.value())
                : PhpFloat.of(Numbers.power(Numbers.asDouble(a), Numbers.asDouble(b)));
    }

    public static Value modulo(Host host, Value left, Value right) {
        Value byObject = overloaded(host, left, "%", right);
        if (byObject != null) {
            return byObject;
        }
        long dividend = integer(host, left, left, "%", right);
        long divisor = integer(host, right, left, "%", right);
        if (divisor == 0) {
            throw host.error("DivisionByZeroError", "Modulo by zero");
        }
        return PhpInt.of(dividend % divisor);
    }

    public static Value shiftLeft(Host host, Value left, Value right) {
        long bits = integer(host, left, left, "<<", right);
        long distance = shiftDistance(host, integer(host, right, left, "<<", right));
        return PhpInt.of(distance >= Long.SIZE ? 0 : bits << distance);
    }

    public static Value shiftRight(Host host, Value left, Value right) {
        long bits = integer(host, left, left, ">>", right);
        long distance = shiftDistance(host, integer(host, right, left, ">>", right));
        return PhpInt.of(bits >> Math.min(distance, Long.SIZE - 1));
    }

    public static Value bitwiseAnd(Host host, Value left, Value right) {
        if (left instanceof PhpString a && right instanceof PhpString b) {
            return bytewise(host.heap(), a, b, Math.min(a.length(), b.length()), (x, y) -> x & y);
        }
        return PhpInt.of(integer(host, left, left, "&", right) & integer(host, right, left, "&", right));
    }

    public static Value bitwiseOr(Host host, Value left, Value right) {
        if (left instanceof PhpString a && right instanceof PhpString b) {
            return bytewise(host.heap(), a, b, Math.max(a.length(), b.length()), (x, y) -> x | y);
        }
        return PhpInt.of(integer(host, left, left, "|", right) | integer(host, right, left, "|", right));
    }

    public static Value bitwiseXor(Host host, Value left, Value right) {
        if (left instanceof PhpString a && right instanceof PhpString b) {
            return bytewise(host.heap(), a, b, Math.min(a.length(), b.length()), (x, y) -> x ^ y);
        }
        return PhpInt.of(integer(host, left, left, "^", right) ^ integer(host, right, left, "^", right));
    }

    public static Value bitwiseNot(Host host, Value operand) {
        if (operand instanceof PhpInt number) {
            return PhpInt.of(~number.value());
        }
        if (operand instanceof PhpFloat number) {
            return PhpInt.of(~Conversion.toLongImplicitly(host, number.value()));
        }
        if (operand instanceof PhpString string) {
            return bytewise(host.heap(), string, string, string.length(), (x, y) -> ~x);
        }
        throw host.error(OperatorMessages.noBitwiseNot(TypeNames.given(operand)));
    }

    private static PhpString bytewise(Heap heap, PhpString a, PhpString b, int length, IntBinaryOperator operator) {
        if (a.length() == 1 && b.length() == 1) {
            return PhpString.ofByte(operator.applyAsInt(a.byteAt(0), b.byteAt(0)));
        }
        PhpString result = heap.allocateString(length);
        for (int i = 0; i < length; i++) {
            int x = i < a.length() ? a.byteAt(i) : 0;
            int y = i < b.length() ? b.byteAt(i) : 0;
            result.setByte(i, operator.applyAsInt(x, y));
        }
        return result;
    }

    private static long shiftDistance(Host host, long distance) {
        if (distance < 0) {
            throw host.error("ArithmeticError", "Bit shift by negative number");
        }
        return distance;
    }

    /** ZEND_TRY_BINARY_OBJECT_OPERATION: what either operand's class makes of the operator, or else null. */
    static @Nullable Value overloaded(Host host, Value left, String operator, Value right) {
        Value result =
                left instanceof PhpObject object ? host.handlersOf(object).operate(left, operator, right) : null;
        return result == null && right instanceof PhpObject object
                ? host.handlersOf(object).operate(left, operator, right)
                : result;
    }

    /** One operand as a PhpInt or a PhpFloat; the whole expression is there for the error message. */
    private static Value number(Host host, Value operand, Value left, String operator, Value right) {
        return Numbers.isNumber(operand) ? operand : convert(host, operand, left, operator, right);
    }

    private static Value convert(Host host, Value operand, Value left, String operator, Value right) {
        if (operand instanceof Tag) {
            return PhpInt.of(operand == Tag.TRUE ? 1 : 0);
        }
        NumericString numeric = operand instanceof PhpString string ? NumericString.parse(host, string) : null;
        if (numeric == null && host.has(Behaviour.LENIENT_ARITHMETIC) && !(operand instanceof PhpArray)) {
            return standIn(host, operand);
        }
        if (numeric == null) {
            throw host.error(
                    OperatorMessages.unsupportedOperands(TypeNames.ofType(left), operator, TypeNames.ofType(right)));
        }
        if (numeric.hasTrailingText()) {
            host.report(OperatorMessages.textAfterNumber());
        }
        return numeric.number();
    }

    /** The number that lenient arithmetic takes for text, an object or a resource. */
    private static Value standIn(Host host, Value operand) {
        if (operand instanceof PhpObject object) {
            host.report(OperatorMessages.objectToNumber(object.layout().displayName(), "number"));
            return PhpInt.of(1);
        }
        if (operand instanceof PhpString) {
            host.warning("A non-numeric value encountered");
            return PhpInt.of(0);
        }
        return PhpInt.of(Conversion.toLong(host, operand));
    }

    private static long integer(Host host, Value operand, Value left, String operator, Value right) {
        if (operand instanceof Container && host.has(Behaviour.LENIENT_ARITHMETIC)) {
            return Conversion.toLong(host, operand);
        }
        Value number = number(host, operand, left, operator, right);
        if (number instanceof PhpInt integer) {
            return integer.value();
        }
        double value = ((PhpFloat) number).value();
        if (operand instanceof PhpFloat) {
            return Conversion.toLongImplicitly(host, value);
        }
        long result = Conversion.clampToLong(value);
        if ((double) result != value) {
            host.report(OperatorMessages.floatStringLosesPrecision(operand.toString()));
        }
        return result;
    }
}
