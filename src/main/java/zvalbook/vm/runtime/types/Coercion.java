package zvalbook.vm.runtime.types;

import org.jspecify.annotations.Nullable;
import zvalbook.compiler.code.DeclaredType;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpFloat;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Place;
import zvalbook.heap.Ref;
import zvalbook.heap.Tag;
import zvalbook.heap.Type;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.FloatFormat;
import zvalbook.operators.NumericString;
import zvalbook.profile.Behaviour;
import zvalbook.profile.messages.OperatorMessages;
import zvalbook.vm.Vm;

/** Converts a scalar that lacks a declared type into one that has it. Of a union it tries int, float, string, bool. */
public final class Coercion {
    private Coercion() {}

    /** Takes a borrowed value, and returns an owned one, or null if it cannot be converted. */
    public static @Nullable Value coerce(Vm vm, DeclaredType type, Value value, boolean strict) {
        if (strict) {
            return value instanceof PhpInt number && type.allows(Type.DOUBLE)
                    ? PhpFloat.of((double) number.value())
                    : null;
        }
        if (value instanceof PhpObject object) {
            return type.allows(Type.STRING) ? vm.handlersOf(object).castToString() : null;
        }
        if (value == Tag.NULL || value instanceof PhpArray || value instanceof PhpResource) {
            return null;
        }
        Value number = type.allows(Type.LONG) || type.allows(Type.DOUBLE) ? toNumber(vm, type, value) : null;
        if (number != null) {
            return number;
        }
        if (type.allows(Type.STRING)) {
            return Conversion.toString(vm, value);
        }
        return (type.mask() & DeclaredType.BOOL) == DeclaredType.BOOL ? Tag.of(Conversion.toBool(vm, value)) : null;
    }

    /** Converts the value in a place, if it can be. A typed reference never is: its properties have a say. */
    public static boolean coerceIn(Vm vm, DeclaredType type, Place target, boolean strict) {
        Value coerced = target.get() == null || (target instanceof Ref ref && ref.isTyped())
                ? null
                : coerce(vm, type, target.get(), strict);
        if (coerced != null) {
            Assignment.store(vm, target, coerced, strict);
        }
        return coerced != null;
    }

    private static @Nullable Value toNumber(Vm vm, DeclaredType type, Value value) {
        Value number = value instanceof Tag ? PhpInt.of(value == Tag.TRUE ? 1 : 0) : value;
        if (value instanceof PhpString string) {
            NumericString numeric = NumericString.parse(vm, string);
            if (numeric == null || (numeric.hasTrailingText() && !vm.has(Behaviour.TYPES_TAKE_LEADING_NUMBERS))) {
                return null;
            }
            if (numeric.hasTrailingText()) {
                vm.report(OperatorMessages.textAfterNumber());
            }
            number = numeric.number();
        }
        if (type.allows(number.type())) {
            return number;
        }
        if (number instanceof PhpInt integer) {
            return PhpFloat.of((double) integer.value());
        }
        double real = ((PhpFloat) number).value();
        if (Double.isNaN(real) || !Conversion.fitsLong(real)) {
            return null;
        }
        if (!Conversion.isIntegral(real)) {
            vm.report(
                    value instanceof PhpString
                            ? OperatorMessages.floatStringLosesPrecision(value.toString())
                            : OperatorMessages.floatLosesPrecision(FloatFormat.format(real, FloatFormat.SHORTEST)));
        }
        return PhpInt.of((long) real);
    }
}
