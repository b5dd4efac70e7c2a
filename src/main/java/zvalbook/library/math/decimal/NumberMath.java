package zvalbook.library.math.decimal;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.library.math.Rounding;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.vm.Vm;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.classes.PhpClass;

/** One operation on BcMath\Numbers, by a method or by an operator. A scale of null is worked out from the operands. */
final class NumberMath implements AutoCloseable {
    /** The places that an inexact result gets beyond its operand's. */
    private static final int EXTRA_PLACES = 10;

    private static final DeclaredType OPERAND = DeclaredType.of(
            DeclaredType.maskOf("string") | DeclaredType.maskOf("int"), List.of(List.of(NumberObject.NAME)));

    private final Vm vm;
    private final @Nullable Call call;
    private final Calculator calculator;

    /** For an operator. */
    NumberMath(Vm vm) {
        this(vm, null);
    }

    NumberMath(Call call) {
        this(call.vm(), call);
    }

    private NumberMath(Vm vm, @Nullable Call call) {
        this.vm = vm;
        this.call = call;
        calculator = Calculator.withoutArena(vm);
    }

    /** Null if the operands are not of types that a Number works with. */
    @Nullable
    Value operate(Value left, String operator, Value right) {
        Value first = operand(left);
        Value second = first == null ? null : operand(right);
        if (second == null) {
            return null;
        }
        ScaledNumber a = side("Left", first);
        ScaledNumber b = side("Right", second);
        ScaledNumber result = calculate(a, operator, b, null);
        calculator.free(a.value(), b.value());
        return objectOf(result);
    }

    int compare(Value left, Value right) {
        Value first = operand(left);
        Value second = first == null ? null : operand(right);
        ScaledNumber a = second == null ? null : read(first);
        ScaledNumber b = a == null ? null : read(second);
        return b == null ? Comparison.UNCOMPARABLE : a.value().compare(b.value());
    }

    private @Nullable Value operand(Value value) {
        if (value instanceof NumberObject || value instanceof PhpString || value instanceof PhpInt) {
            return value;
        }
        if (value instanceof PhpFloat real && Conversion.fitsLong(real.value())) {
            return PhpInt.of(Conversion.toLongImplicitly(vm, real.value()));
        }
        return value == Tag.TRUE || value == Tag.FALSE ? PhpInt.of(value == Tag.TRUE ? 1 : 0) : null;
    }

    private ScaledNumber side(String side, Value operand) {
        ScaledNumber number = read(operand);
        if (number == null) {
            throw vm.valueError(side + " string operand cannot be converted to " + NumberObject.NAME);
        }
        return number;
    }

    ScaledNumber argument(int position, Value given) {
        boolean isConvertible = given instanceof PhpObject object
                ? PhpClass.of(object).magic().toText() != null
                : !(given instanceof PhpArray || given instanceof PhpResource);
        if (!isConvertible) {
            throw call.wrongType(position, "int, string, or " + NumberObject.NAME, given);
        }
        ScaledNumber number = read(call.argumentAs(position, OPERAND));
        if (number == null) {
            throw call.valueError(position, "is not well-formed");
        }
        return number;
    }

    /** Null for a string that is no number. */
    @Nullable
    ScaledNumber read(Value operand) {
        if (operand instanceof NumberObject object) {
            return object.number();
        }
        PhpString text = operand instanceof PhpInt whole
                ? PhpString.permanent(Long.toString(whole.value()))
                : (PhpString) operand;
        Decimal value = calculator.read(text, Integer.MAX_VALUE);
        String written = PhpString.beforeNul(text.toString());
        int point = written.indexOf('.');
        return value == null ? null : new ScaledNumber(value, point < 0 ? 0 : written.length() - point - 1);
    }

    ScaledNumber calculate(ScaledNumber left, String operator, ScaledNumber right, @Nullable Integer wanted) {
        Decimal a = left.value();
        Decimal b = right.value();
        int scale = wanted != null ? wanted : Math.max(left.scale(), right.scale());
        return switch (operator) {
            case "+" -> exact(calculator.add(a, b, scale), scale);
            case "-" -> exact(calculator.subtract(a, b, scale), scale);
            case "%" -> exact(calculator.modulo(a, nonZero(b, "Modulo by zero"), scale), scale);
            case "*" -> {
                int places = wanted != null ? wanted : checked((long) left.scale() + right.scale());
                yield exact(calculator.multiply(a, b, places), places);
            }
            case "/" -> inexact(left, wanted, places -> calculator.divide(a, nonZero(b, "Division by zero"), places));
            default -> power(left, b, wanted);
        };
    }

    private ScaledNumber power(ScaledNumber base, Decimal exponent, @Nullable Integer wanted) {
        if (exponent.scale() > 0) {
            throw badExponent("exponent cannot have a fractional part");
        }
        if (!exponent.fitsLong()) {
            throw badExponent("exponent is too large");
        }
        long times = exponent.digits().toBigInteger().longValue();
        if (exponent.isNegative()) {
            nonZero(base.value(), "Negative power of zero");
            return inexact(base, wanted, places -> {
                Decimal power = raise(base.value(), times);
                return calculator.replace(power, calculator.divide(Decimal.ONE, power, places));
            });
        }
        int scale = wanted != null ? wanted : checked(base.scale() * Math.min(times, 1L << Integer.SIZE));
        return exact(
                times == 0 ? Decimal.ONE : base.value().isZero() ? Decimal.ZERO : raise(base.value(), times), scale);
    }

    private Decimal raise(Decimal base, long times) {
        if (!Calculator.canRaise(base, times)) {
            throw badExponent("exponent is too large, the number of digits overflowed");
        }
        return calculator.raise(base, times);
    }

    private RuntimeException badExponent(String complaint) {
        return call == null ? vm.valueError(complaint) : call.valueError(1, complaint);
    }

    PhpArray quotientAndRemainder(ScaledNumber left, ScaledNumber right, @Nullable Integer wanted) {
        int scale = wanted != null ? wanted : Math.max(left.scale(), right.scale());
        Decimal quotient = calculator.divide(left.value(), nonZero(right.value(), "Division by zero"), 0);
        Decimal remainder = calculator.remainder(left.value(), right.value(), quotient.shared(), scale);
        PhpArray pair = call.hold(vm.heap().newPackedArray(2));
        pair.append(objectOf(exact(quotient, 0)));
        pair.append(objectOf(exact(remainder, scale)));
        return pair.retain();
    }

    ScaledNumber modularPower(
            ScaledNumber base, ScaledNumber exponent, ScaledNumber modulus, @Nullable Integer wanted) {
        if (base.value().scale() > 0) {
            throw vm.valueError("Base number cannot have a fractional part");
        }
        if (BcMath.whole(call, 1, exponent.value()).isNegative()) {
            throw call.valueError(1, "must be greater than or equal to 0");
        }
        Decimal divisor = nonZero(BcMath.whole(call, 2, modulus.value()), "Modulo by zero");
        int scale = wanted != null ? wanted : 0;
        return exact(Iterations.modularPower(calculator, base.value(), exponent.value(), divisor, scale), scale);
    }

    ScaledNumber squareRoot(ScaledNumber square, @Nullable Integer wanted) {
        Decimal value = square.value();
        if (value.isNegative()) {
            throw vm.valueError("Base number must be greater than or equal to 0");
        }
        return inexact(
                square, wanted, places -> value.isZero() ? value : Iterations.squareRoot(calculator, value, places));
    }

    ScaledNumber round(ScaledNumber number, long precision, Rounding.Mode mode) {
        return exact(calculator.round(number.value(), precision, mode), (int) Math.max(precision, 0));
    }

    private static ScaledNumber exact(Decimal value, int scale) {
        return new ScaledNumber(value.cut(scale).trimmed(), scale);
    }

    /** Of the extra places, only those that the result needs are kept. */
    private ScaledNumber inexact(ScaledNumber operand, @Nullable Integer wanted, IntFunction<Decimal> atScale) {
        int scale = wanted != null ? wanted : checked((long) operand.scale() + EXTRA_PLACES);
        Decimal value = atScale.apply(scale).cut(scale).trimmed();
        return new ScaledNumber(value, wanted != null ? wanted : Math.max(operand.scale(), value.scale()));
    }

    private int checked(long scale) {
        if (scale > Integer.MAX_VALUE) {
            throw vm.valueError("scale of the result is too large");
        }
        return (int) scale;
    }

    private Decimal nonZero(Decimal divisor, String message) {
        return BcMath.nonZero(vm, divisor, message);
    }

    /** A new object, owned. */
    Value objectOf(ScaledNumber number) {
        NumberObject object = (NumberObject) vm.newObject(NumberObject.NAME);
        store(object, number);
        return object;
    }

    /** Moves a number's memory from the calculator to an object. */
    void store(NumberObject object, ScaledNumber number) {
        object.initialize(new ScaledNumber(number.value().shared(), number.scale()), calculator.giveUp(number.value()));
    }

    @Override
    public void close() {
        calculator.close();
    }
}
