package zvalbook.operators;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpInt;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.syntax.ast.BinaryOperator;

/** The operators of a syntax tree, for code that evaluates one without compiling it. */
public final class BinaryOperations {
    private BinaryOperations() {}

    /** The owned result for two borrowed values. Null for an operator that may skip its right side, or that calls it. */
    public static @Nullable Value apply(Host host, BinaryOperator operator, Value left, Value right) {
        return switch (operator) {
            case ADD -> Arithmetic.add(host, left, right);
            case SUBTRACT -> Arithmetic.subtract(host, left, right);
            case MULTIPLY -> Arithmetic.multiply(host, left, right);
            case DIVIDE -> Arithmetic.divide(host, left, right);
            case MODULO -> Arithmetic.modulo(host, left, right);
            case POWER -> Arithmetic.power(host, left, right);
            case CONCAT -> Concatenation.concat(host, left, right);
            case SHIFT_LEFT -> Arithmetic.shiftLeft(host, left, right);
            case SHIFT_RIGHT -> Arithmetic.shiftRight(host, left, right);
            case BITWISE_AND -> Arithmetic.bitwiseAnd(host, left, right);
            case BITWISE_OR -> Arithmetic.bitwiseOr(host, left, right);
            case BITWISE_XOR -> Arithmetic.bitwiseXor(host, left, right);
            case BOOLEAN_XOR -> Tag.of(Conversion.toBool(host, left) != Conversion.toBool(host, right));
            case EQUAL -> Tag.of(Comparison.looseEquals(host, left, right));
            case NOT_EQUAL -> Tag.of(!Comparison.looseEquals(host, left, right));
            case IDENTICAL -> Tag.of(Comparison.identical(host, left, right));
            case NOT_IDENTICAL -> Tag.of(!Comparison.identical(host, left, right));
            case SMALLER -> Tag.of(Comparison.compare(host, left, right) < 0);
            case SMALLER_OR_EQUAL -> Tag.of(Comparison.compare(host, left, right) <= 0);
            case GREATER -> Tag.of(Comparison.compare(host, right, left) < 0);
            case GREATER_OR_EQUAL -> Tag.of(Comparison.compare(host, right, left) <= 0);
            case SPACESHIP -> PhpInt.of(Comparison.compare(host, left, right));
            case BOOLEAN_AND, BOOLEAN_OR, COALESCE, PIPE -> null;
        };
    }
}
