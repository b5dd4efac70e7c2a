package zvalbook.compiler.context;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.BinaryOperations;
import zvalbook.operators.Conversion;
import zvalbook.operators.Host;
import zvalbook.operators.OperandHandlers;
import zvalbook.profile.Severity;
import zvalbook.syntax.ast.BinaryOperator;
import zvalbook.syntax.ast.CastType;
import zvalbook.syntax.ast.UnaryOperator;

/**
 * Applies operators to constants. Whatever would warn or throw is left for run time, where the message belongs, and
 * gives null here. Results are owned.
 */
public final class Evaluator implements Host {
    private final Compilation source;
    private boolean complained;
    private boolean reporting;

    /** Stands for the exception that the operation would throw at run time. */
    private static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        Refusal() {
            super(null, null, false, false);
        }
    }

    Evaluator(Compilation source) {
        this.source = source;
    }

    public @Nullable Value binary(BinaryOperator operator, Value left, Value right) {
        complained = false;
        try {
            return unlessComplained(apply(operator, left, right));
        } catch (Refusal refusal) {
            return null;
        }
    }

    public @Nullable Value unary(UnaryOperator operator, Value operand) {
        complained = false;
        try {
            return unlessComplained(
                    switch (operator) {
                        case PLUS -> Arithmetic.multiply(this, operand, PhpInt.of(1));
                        case MINUS -> Arithmetic.multiply(this, operand, PhpInt.of(-1));
                        case BOOLEAN_NOT -> Tag.of(!Conversion.toBool(this, operand));
                        case BITWISE_NOT -> Arithmetic.bitwiseNot(this, operand);
                        default -> null;
                    });
        } catch (Refusal refusal) {
            return null;
        }
    }

    public @Nullable Value cast(CastType type, Value operand) {
        complained = false;
        return unlessComplained(
                switch (type) {
                    case BOOL -> Tag.of(Conversion.toBool(this, operand));
                    case INT -> PhpInt.of(Conversion.toLong(this, operand));
                    case FLOAT -> PhpFloat.of(Conversion.toDouble(this, operand));
                    // A float's text depends on the precision setting at run time.
                    case STRING -> operand instanceof PhpFloat ? null : Conversion.toString(this, operand);
                    case ARRAY -> toArray(operand);
                    case OBJECT, UNSET -> null;
                });
    }

    /** The array key that a constant stands for, borrowed; null if using it as one is deprecated or an error. */
    public @Nullable Value arrayKey(Value offset) {
        complained = false;
        try {
            Value key = Conversion.toArrayKey(this, offset);
            return complained ? null : key;
        } catch (Refusal refusal) {
            return null;
        }
    }

    /** Converts a constant that the engine converts while compiling, with any warning given there and then. */
    public String toText(Value constant) {
        if (constant instanceof PhpString string) {
            return string.toString();
        }
        reporting = true;
        PhpString string = Conversion.toString(this, constant);
        reporting = false;
        String text = string.toString();
        source.heap.releaseTemporary(string);
        return text;
    }

    /** The truth of a constant that the engine tests while compiling. */
    public boolean isTrue(Value constant) {
        reporting = true;
        boolean truth = Conversion.toBool(this, constant);
        reporting = false;
        return truth;
    }

    private Value toArray(Value operand) {
        if (operand instanceof PhpArray) {
            return operand.retain();
        }
        if (operand == Tag.NULL) {
            return PhpArray.EMPTY;
        }
        PhpArray array = source.heap.newArray(1);
        array.append(operand.retain());
        return array;
    }

    private @Nullable Value apply(BinaryOperator operator, Value left, Value right) {
        return BinaryOperations.apply(this, operator, left, right);
    }

    private @Nullable Value unlessComplained(@Nullable Value result) {
        if (complained) {
            source.heap.releaseTemporary(result);
            return null;
        }
        return result;
    }

    @Override
    public Heap heap() {
        return source.heap;
    }

    @Override
    public void report(Severity severity, String message) {
        complained = true;
        if (reporting) {
            source.report(severity, message);
        }
    }

    @Override
    public RuntimeException error(String className, String message) {
        return new Refusal();
    }

    @Override
    public OperandHandlers handlersOf(PhpObject object) {
        throw new Refusal();
    }

    @Override
    public int precision() {
        return source.environment.precision();
    }
}
