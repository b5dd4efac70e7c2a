package zvalbook.library.arrays;

import org.jspecify.annotations.Nullable;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpInt;
import zvalbook.heap.PhpObject;
import zvalbook.heap.PhpResource;
import zvalbook.heap.PhpString;
import zvalbook.heap.Tag;
import zvalbook.heap.Value;
import zvalbook.operators.Arithmetic;
import zvalbook.operators.ArrayKeys;
import zvalbook.operators.Conversion;
import zvalbook.operators.NumericString;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.LibraryMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.BuiltinConstant;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Pure;

/** Functions that reduce an array to a number. */
final class Counting {
    @BuiltinConstant
    static final int COUNT_NORMAL = 0;

    @BuiltinConstant
    static final int COUNT_RECURSIVE = 1;

    private Counting() {}

    @Builtin(value = "count(Countable|array $value, int $mode = COUNT_NORMAL): int", aliases = "sizeof")
    static long count(Call call, Value value, long mode) {
        if (mode != COUNT_NORMAL && mode != COUNT_RECURSIVE) {
            throw call.valueError(2, "must be either COUNT_NORMAL or COUNT_RECURSIVE");
        }
        if (value instanceof PhpArray array) {
            return mode == COUNT_NORMAL ? size(array) : countDeeply(call, array);
        }
        return Conversion.toLong(
                call,
                call.hold(call.vm().callMethod((PhpObject) value, "count")).deref());
    }

    @Pure(of = "count")
    static long size(PhpArray array) {
        return array.count();
    }

    private static long countDeeply(Call call, PhpArray array) {
        call.pollInterrupt();
        if (!array.beginVisit()) {
            call.report(LibraryMessages.countRecurses(call.functionName()));
            return 0;
        }
        long total = array.count();
        for (PhpArray.Entry entry : array.entries()) {
            if (entry.value().deref() instanceof PhpArray inner) {
                total += countDeeply(call, inner);
            }
        }
        array.endVisit();
        return total;
    }

    @Builtin("array_count_values(array $array): array")
    static PhpArray arrayCountValues(Call call, PhpArray array) {
        PhpArray counts = Elements.newResult(call, 0);
        for (PhpArray.Entry entry : array.entries()) {
            call.pollInterrupt();
            Value value = entry.value().deref();
            if (value instanceof PhpInt || value instanceof PhpString) {
                int position = counts.findOrAdd(value instanceof PhpString text ? ArrayKeys.normalize(text) : value);
                counts.setRawAt(
                        position, Tag.LONG, counts.rawAt(position) == Tag.LONG ? counts.bitsAt(position) + 1 : 1);
            } else {
                call.report(LibraryMessages.valueIsNoKey(call.functionName(), "count"));
            }
        }
        return counts.retain();
    }

    @Builtin("array_sum(array $array): int|float")
    static Value arraySum(Call call, PhpArray array) {
        long sum = 0;
        int position = 0;
        for (; position < array.used() && array.rawAt(position) == Tag.LONG; position++) {
            long addend = array.bitsAt(position);
            long next = sum + addend;
            boolean overflows = ((sum ^ next) & (addend ^ next)) < 0;
            if (overflows) {
                break;
            }
            sum = next;
        }
        Value total = PhpInt.of(sum);
        for (position = array.firstFrom(position);
                position != PhpArray.NONE;
                position = array.firstFrom(position + 1)) {
            Value operand = operand(call, array.valueAt(position), "Addition");
            total = operand == null ? total : Arithmetic.add(call, total, operand);
        }
        return total;
    }

    @Builtin("array_product(array $array): int|float")
    static Value arrayProduct(Call call, PhpArray array) {
        Value product = PhpInt.of(1);
        for (PhpArray.Entry entry : array.entries()) {
            Value operand = operand(call, entry.value(), "Multiplication");
            product = operand == null ? product : Arithmetic.multiply(call, product, operand);
        }
        return product;
    }

    /** Where the operator would throw, these functions warn and go on with the value's integer. A value that
     * has none, or is behind a reference, is skipped. */
    private static @Nullable Value operand(Call call, Value element, String operation) {
        call.pollInterrupt();
        Value value = element.deref();
        boolean hasNoNumber = value instanceof PhpArray || value instanceof PhpObject;
        if (hasNoNumber
                || value instanceof PhpResource
                || (value instanceof PhpString text && NumericString.parse(text) == null)) {
            if (!(element instanceof PhpObject)) {
                // The engine lets the operator throw and drops the exception, whose trace has held the array.
                call.heap()
                        .release(call.error("TypeError", "Unsupported operand types")
                                .exception());
            }
            call.report(LibraryMessages.elementIsNoNumber(call.functionName(), operation, TypeNames.ofType(value)));
            return hasNoNumber || element != value
                    ? null
                    : PhpInt.of(value instanceof PhpResource resource ? resource.id() : 0);
        }
        return value;
    }
}
