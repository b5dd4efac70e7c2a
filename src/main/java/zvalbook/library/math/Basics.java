package zvalbook.library.math;

import java.util.List;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.Comparison;
import zvalbook.operators.Numbers;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** Magnitudes, quotients, powers and extremes. */
final class Basics {
    private Basics() {}

    @Builtin("abs(int|float $num): int|float")
    static Value abs(Value number) {
        if (number instanceof PhpInt integer && hasOpposite(integer.value())) {
            return PhpInt.of(magnitude(integer.value()));
        }
        return PhpFloat.of(magnitude(Numbers.asDouble(number)));
    }

    @Pure(of = "abs", when = "hasOpposite")
    static long magnitude(long number) {
        return Math.abs(number);
    }

    @Pure(of = "abs")
    static double magnitude(double number) {
        return Math.abs(number);
    }

    static boolean hasOpposite(long number) {
        return number != Long.MIN_VALUE;
    }

    @Builtin("intdiv(int $num1, int $num2): int")
    static long intdiv(Call call, long dividend, long divisor) {
        if (divisor == 0) {
            throw call.error("DivisionByZeroError", "Division by zero");
        }
        if (!hasQuotient(dividend, divisor)) {
            throw call.error("ArithmeticError", "Division of PHP_INT_MIN by -1 is not an integer");
        }
        return quotient(dividend, divisor);
    }

    @Pure(of = "intdiv", when = "hasQuotient")
    static long quotient(long dividend, long divisor) {
        return dividend / divisor;
    }

    static boolean hasQuotient(long dividend, long divisor) {
        return divisor != 0 && (divisor != -1 || hasOpposite(dividend));
    }

    @Pure
    @Builtin("fdiv(float $num1, float $num2): float")
    static double fdiv(double dividend, double divisor) {
        return dividend / divisor;
    }

    @Builtin("fmod(float $num1, float $num2): float")
    static double fmod(double dividend, double divisor) {
        return dividend % divisor;
    }

    @Builtin("pow(mixed $num, mixed $exponent): object|int|float")
    static Value pow(Call call, Value base, Value exponent) {
        return Arithmetic.power(call, base, exponent);
    }

    @Builtin("fpow(float $num, float $exponent): float")
    static double fpow(double base, double exponent) {
        return Numbers.power(base, exponent);
    }

    @Builtin("is_finite(float $num): bool")
    static boolean isFinite(double number) {
        return Double.isFinite(number);
    }

    @Builtin("is_infinite(float $num): bool")
    static boolean isInfinite(double number) {
        return Double.isInfinite(number);
    }

    @Pure
    @Builtin("is_nan(float $num): bool")
    static boolean isNan(double number) {
        return Double.isNaN(number);
    }

    @Pure(of = "min")
    static long smaller(long first, long second) {
        return Math.min(first, second);
    }

    @Pure(of = "max")
    static long larger(long first, long second) {
        return Math.max(first, second);
    }

    @Builtin("min(mixed $value, mixed ...$values): mixed")
    static Value min(Call call, Value first, List<Value> others) {
        if (others.size() == 1 && call.isFrameless()) {
            // A direct call with two arguments uses PHP's frameless function, in which a tie goes to the second.
            return (Comparison.compare(call, first, others.get(0)) < 0 ? first : others.get(0)).retain();
        }
        return others.isEmpty() ? extremeElement(call, first, -1) : extremeArgument(call, first, others, -1);
    }

    @Builtin("max(mixed $value, mixed ...$values): mixed")
    static Value max(Call call, Value first, List<Value> others) {
        if (others.size() == 1 && call.isFrameless()) {
            Value second = others.get(0);
            boolean keepsFirst = (isExactFloat(first) && isExactFloat(second))
                    ? Numbers.asDouble(first) >= Numbers.asDouble(second)
                    : Comparison.compare(call, first, second) >= 0;
            return (keepsFirst ? first : second).retain();
        }
        return others.isEmpty() ? extremeElement(call, first, 1) : extremeArgument(call, first, others, 1);
    }

    private static Value extremeArgument(Call call, Value first, List<Value> others, int direction) {
        Value best = first;
        // Up to the first argument that is no number, min() and max() compare C doubles, so NAN neither wins nor loses.
        boolean asFloats = true;
        for (Value other : others) {
            call.pollInterrupt();
            boolean areIntegers = best instanceof PhpInt && other instanceof PhpInt;
            asFloats &= areIntegers || (isExactFloat(best) && isExactFloat(other));
            boolean hasNan =
                    asFloats && (Double.isNaN(Numbers.asDouble(best)) || Double.isNaN(Numbers.asDouble(other)));
            if (!hasNan && Comparison.compare(call, other, best) == direction) {
                best = other;
            }
        }
        return best.retain();
    }

    /** Whether it is a float, or an integer that a float can hold. */
    private static boolean isExactFloat(Value value) {
        return value instanceof PhpInt integer
                ? integer.value() != Long.MAX_VALUE && (long) (double) integer.value() == integer.value()
                : value instanceof PhpFloat;
    }

    private static Value extremeElement(Call call, Value argument, int direction) {
        if (!(argument instanceof PhpArray array)) {
            throw call.wrongType(1, "array", argument);
        }
        Value best = null;
        for (PhpArray.Entry entry : array.entries()) {
            call.pollInterrupt();
            if (best == null || Comparison.compare(call, best, entry.value()) == -direction) {
                best = entry.value();
            }
        }
        if (best == null) {
            throw call.valueError(1, "must contain at least one element");
        }
        return best.deref().retain();
    }
}
