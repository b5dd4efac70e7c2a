package zvalbook.library.objects;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import zvalbook.heap.Heap;
import zvalbook.heap.PhpArray;
import zvalbook.heap.PhpObject;
import zvalbook.heap.Value;
import zvalbook.operators.Conversion;
import zvalbook.operators.TypeNames;
import zvalbook.profile.messages.ElementMessages;
import zvalbook.vm.runtime.bind.Builtin;
import zvalbook.vm.runtime.bind.Call;
import zvalbook.vm.runtime.bind.Callback;
import zvalbook.vm.runtime.objects.ObjectIterator;
import zvalbook.vm.runtime.ownership.ValueScope;

/** Functions that walk a Traversable to its end. */
final class Iteration {
    private Iteration() {}

    @Builtin("iterator_to_array(Traversable|array $iterator, bool $preserve_keys = true): array")
    static PhpArray iteratorToArray(Call call, Value source, boolean preserveKeys) {
        if (source instanceof PhpArray array) {
            return preserveKeys ? array.retain() : valuesOf(call.heap(), array);
        }
        PhpArray result = call.hold(call.heap().newArray(0));
        ObjectIterator.walk(call.vm(), (PhpObject) source, iterator -> {
            Value value = iterator.current();
            if (preserveKeys) {
                putUnderKey(call, result, iterator.key(), value);
            } else {
                result.push(value.retain());
            }
            return true;
        });
        return result.retain();
    }

    private static PhpArray valuesOf(Heap heap, PhpArray array) {
        PhpArray list = heap.newPackedArray(array.count());
        for (PhpArray.Entry entry : array.entries()) {
            list.push(entry.value().retainAsElement());
        }
        return list;
    }

    private static void putUnderKey(Call call, PhpArray result, Value ownedOffset, Value value) {
        try (ValueScope scope = call.scope()) {
            scope.holdAsVariable(ownedOffset);
            Value key = Conversion.toArrayKey(call, ownedOffset);
            if (key == null) {
                throw call.error(ElementMessages.illegalKey(TypeNames.ofType(ownedOffset), "array"));
            }
            result.put(key, value.retain());
        }
    }

    @Builtin("iterator_count(Traversable|array $iterator): int")
    static long iteratorCount(Call call, Value source) {
        return source instanceof PhpArray array ? array.count() : countWhile(call, (PhpObject) source, () -> true);
    }

    @Builtin("iterator_apply(Traversable $iterator, callable $callback, ?array $args = null): int")
    static long iteratorApply(Call call, PhpObject source, Callback callback, @Nullable PhpArray arguments) {
        return countWhile(
                call,
                source,
                () -> Conversion.consumeAsBool(call, call.heap().unwrap(callback.callForReference(arguments))));
    }

    private static long countWhile(Call call, PhpObject source, BooleanSupplier goOn) {
        long[] count = {0};
        ObjectIterator.walk(call.vm(), source, iterator -> {
            count[0]++;
            return goOn.getAsBoolean();
        });
        return count[0];
    }
}
