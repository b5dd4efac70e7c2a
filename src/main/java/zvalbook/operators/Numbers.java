package zvalbook.operators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Value;

/** Arithmetic on bare integers and floats, which the operators and the interpreter's fast paths share. */
public final class Numbers {
    private Numbers() {}

    public static boolean isNumber(@Nullable Value value) {
        return value instanceof PhpInt || value instanceof PhpFloat;
    }

    /** The value of a PhpInt or a PhpFloat. */
    public static double asDouble(Value number) {
        return number instanceof PhpInt integer ? (double) integer.value() : ((PhpFloat) number).value();
    }

    public static Value add(long left, long right) {
        return sumOverflows(left, right) ? PhpFloat.of((double) left + (double) right) : PhpInt.of(left + right);
    }

    public static boolean sumOverflows(long left, long right) {
        long sum = left + right;
        return ((left ^ sum) & (right ^ sum)) < 0;
    }

    public static Value subtract(long left, long right) {
        return differenceOverflows(left, right) ? PhpFloat.of((double) left - (double) right) : PhpInt.of(left - right);
    }

    public static boolean differenceOverflows(long left, long right) {
        return ((left ^ right) & (left ^ (left - right))) < 0;
    }

    public static Value multiply(long left, long right) {
        return productOverflows(left, right) ? PhpFloat.of((double) left * (double) right) : PhpInt.of(left * right);
    }

    public static boolean productOverflows(long left, long right) {
        return Math.multiplyHigh(left, right) != (left * right) >> (Long.SIZE - 1);
    }

    /** An integer if the division is exact, else a float. The divisor is not zero. */
    public static Value divide(long left, long right) {
        boolean exact = left % right == 0 && (left != Long.MIN_VALUE || right != -1);
        return exact ? PhpInt.of(left / right) : PhpFloat.of((double) left / (double) right);
    }

    /** Squares and multiplies in integers, and finishes in floats from the step that overflows. */
    public static Value power(long base, long exponent) {
        if (exponent < 0) {
            return PhpFloat.of(power((double) base, (double) exponent));
        }
        long product = 1;
        long square = base;
        long remaining = exponent;
        while (remaining > 0) {
            if (remaining % 2 == 1) {
                remaining--;
                if (productOverflows(product, square)) {
                    return PhpFloat.of((double) product * (double) square * power((double) square, (double) remaining));
                }
                product *= square;
            } else {
                remaining /= 2;
                if (productOverflows(square, square)) {
                    return PhpFloat.of((double) product * power((double) square * (double) square, (double) remaining));
                }
                square *= square;
            }
        }
        return PhpInt.of(product);
    }

    /** C's pow, which unlike Java's has an answer for a base of one and any exponent. */
    public static double power(double base, double exponent) {
        return base == 1 || (base == -1 && Double.isInfinite(exponent)) ? 1 : Math.pow(base, exponent);
    }

    /** Orders floats as {@code <=>} does: with NAN on either side, the left one is "greater". */
    public static int compare(double left, double right) {
        if (left == right) {
            return 0;
        }
        return left < right ? -1 : 1;
    }

    /** Orders two values that are each a PhpInt or a PhpFloat. */
    public static int compare(Value left, Value right) {
        if (left instanceof PhpInt a && right instanceof PhpInt b) {
            return Long.compare(a.value(), b.value());
        }
        return compare(asDouble(left), asDouble(right));
    }
}
