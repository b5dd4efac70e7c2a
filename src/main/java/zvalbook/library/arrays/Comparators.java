package zvalbook.library.arrays;

import java.util.Comparator;
import java.util.function.IntSupplier;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpString;
import zvalbook.heap.Value;
import zvalbook.library.strings.Ordering;
import zvalbook.library.strings.Texts;
import zvalbook.operators.Comparison;
import zvalbook.operators.Conversion;
import zvalbook.vm.errors.Pending;
import zvalbook.vm.errors.PhpThrow;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.classes.Enums;
import zvalbook.vm.runtime.ownership.ValueScope;

/** The ways to compare two values that the SORT_* flags name, and the way through a callback. */
final class Comparators {
    @BuiltinConstant
    static final int SORT_REGULAR = 0;

    @BuiltinConstant
    static final int SORT_NUMERIC = 1;

    @BuiltinConstant
    static final int SORT_STRING = 2;

    @BuiltinConstant
    static final int SORT_DESC = 3;

    @BuiltinConstant
    static final int SORT_ASC = 4;

    @BuiltinConstant
    static final int SORT_LOCALE_STRING = 5;

    @BuiltinConstant
    static final int SORT_NATURAL = 6;

    @BuiltinConstant
    static final int SORT_FLAG_CASE = 8;

    private Comparators() {}

    /** Compares elements, which may be references, or keys. */
    static Comparator<Value> forFlags(Call call, long flags) {
        boolean ignoresCase = (flags & SORT_FLAG_CASE) != 0;
        return switch ((int) (flags & ~SORT_FLAG_CASE)) {
            case SORT_NUMERIC -> (left, right) -> numerically(call, left.deref(), right.deref());
            case SORT_STRING -> asStrings(call, ignoresCase ? Comparators::ignoringCase : PhpString::compareTo);
            case SORT_LOCALE_STRING -> asStrings(call, PhpString::compareTo);
            case SORT_NATURAL -> asStrings(call, (left, right) -> Ordering.natural(left, right, ignoresCase));
            default -> (left, right) -> loosely(call, left.deref(), right.deref());
        };
    }

    /** As {@link #forFlags}. Where keys compare as strings, the digits of an index take no memory from the heap. */
    static Comparator<Value> forKeys(Call call, long flags) {
        Comparator<Value> order = forFlags(call, flags);
        return switch ((int) (flags & ~SORT_FLAG_CASE)) {
            case SORT_STRING, SORT_LOCALE_STRING, SORT_NATURAL ->
                Comparator.comparing(key -> key instanceof PhpInt ? PhpString.permanent(key.toString()) : key, order);
            default -> order;
        };
    }

    /** Takes a callback's answer as an integer, so that 0.5 means equal. */
    static Comparator<Value> through(Call call, Callback callback) {
        return (left, right) -> unlessFailed(call, () -> consumeAsSign(call, callback.call(left, right)));
    }

    /** After an exception the work goes on without the callback, with all that is left to compare counting as equal. */
    static int unlessFailed(Call call, IntSupplier comparison) {
        Pending pending = call.vm().pending();
        // Not Pending.attempt, which would wrap and box in every comparison of a sort.
        try {
            return pending.exception() == null ? comparison.getAsInt() : 0;
        } catch (PhpThrow thrown) {
            pending.park(thrown.exception());
            return 0;
        }
    }

    static int consumeAsSign(Call call, Value answer) {
        return answer instanceof PhpInt integer ? Long.signum(integer.value()) : convertToSign(call, answer);
    }

    private static int convertToSign(Call call, Value answer) {
        try (ValueScope scope = call.scope()) {
            return Long.signum(
                    Conversion.toLong(call, scope.holdAsVariable(answer).deref()));
        }
    }

    static HybridSort.Order byValue(PhpArray array, Comparator<Value> comparator) {
        return (left, right) -> comparator.compare(array.valueAt(left), array.valueAt(right));
    }

    static HybridSort.Order byKey(PhpArray array, Comparator<Value> comparator) {
        return (left, right) -> comparator.compare(array.keyAt(left), array.keyAt(right));
    }

    /** Enum cases have no order, but equal ones must end up side by side for array_unique; they go last. */
    private static int loosely(Call call, Value left, Value right) {
        int result = Comparison.compare(call, left, right);
        if (result > 0 && Enums.isCase(right)) {
            return Enums.isCase(left) ? Integer.compare(((PhpObject) left).handle(), ((PhpObject) right).handle()) : -1;
        }
        return result;
    }

    private static int numerically(Call call, Value left, Value right) {
        double a = Conversion.toDouble(call, left);
        double b = Conversion.toDouble(call, right);
        if (a == b) {
            return 0;
        }
        return a < b ? -1 : 1;
    }

    private static Comparator<Value> asStrings(Call call, Comparator<PhpString> order) {
        return (left, right) -> {
            if (left instanceof PhpString a && right instanceof PhpString b) {
                return order.compare(a, b);
            }
            PhpString a = Texts.convert(call, left.deref());
            PhpString b = Texts.convert(call, right.deref());
            int result = order.compare(a, b);
            call.heap().release(a);
            call.heap().release(b);
            return result;
        };
    }

    private static int ignoringCase(PhpString left, PhpString right) {
        return Long.signum(Ordering.strcasecmp(left, right));
    }
}
